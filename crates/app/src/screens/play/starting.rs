//! Seating the players of a new game, or of one from the shelf.

use super::{AboutPosition, Play};
use crate::context::Context;
use crate::shelf::{Friend, GameId, KeptGame, Label, at_end};
use crate::{Message, Refusal, Seat, Starter, message};
use noughts::{Game, Mark, Player, Position, Rules};

/// Seats that a flag names, for X and for O. They replace those of a record.
pub type NamedSeats = [Option<Seat>; 2];

impl Play {
    /// A new game, as the settings say.
    pub fn start(starter: Starter, context: &mut Context) -> Play {
        let computer = Seat::Computer(context.settings.opponent);
        let (seats, first_player) = match starter {
            Starter::You => ([Seat::Human, computer], Mark::X),
            Starter::Computer => ([computer, Seat::Human], Mark::O),
            Starter::TwoPlayers | Starter::Friend => ([Seat::Human, Seat::Human], Mark::X),
            Starter::Watch => ([computer.clone(), computer], Mark::X),
        };
        let friend = (starter == Starter::Friend).then(|| super::live::new_friend(context));
        let label = Label { friend, ..Label::new(context.shelf.new_id(), first_player) };
        let mut play =
            Play::new(context.settings.rules, label, seats.map(|seat| (seat, None)), context);
        // A friend may take up the invitation before any move.
        if play.label.ticket().is_some() {
            play.shelve(context);
        }
        play
    }

    /// A new game, whatever the settings say.
    pub fn start_with(
        rules: Rules,
        seats: NamedSeats,
        context: &mut Context,
    ) -> Result<Play, Refusal> {
        let label = Label::new(context.shelf.new_id(), Mark::X);
        Play::seated(KeptGame { label, game: Game::new(rules) }, seats, None, context)
    }

    pub fn from_shelf(id: &GameId, context: &mut Context) -> Result<Play, Refusal> {
        let kept = context.shelf.game(id).ok_or(message!("not-on-shelf"))?;
        Play::seated(kept.clone(), [None, None], Some(kept), context)
    }

    /// A record may come from anyone, so only a command that is `named` is ever run. `stored` is what the
    /// shelf has of it.
    pub fn seated(
        mut kept: KeptGame,
        named: NamedSeats,
        stored: Option<KeptGame>,
        context: &mut Context,
    ) -> Result<Play, Refusal> {
        let rules = kept.game.rules();
        for seat in named.iter().flatten() {
            seat.check(&Position::new(rules)).map_err(Message::as_it_is)?;
        }
        for (mark, seat) in Mark::BOTH.into_iter().zip(&named) {
            let is_new =
                |seat: &&Seat| kept.game.name(mark).map(Seat::recorded).as_ref() != Some(seat);
            if let Some(seat) = seat.as_ref().filter(is_new) {
                kept.game.set_name(mark, &seat.to_string());
                (kept.label.first_player, kept.label.friend) =
                    (Seat::first_player(&kept.game), None);
            }
        }
        let mut seats = Seat::both(&kept.game);
        for (mark, seat) in Mark::BOTH.into_iter().zip(&mut seats) {
            if kept.game.name(mark).is_none() {
                kept.game.set_name(mark, &seat.to_string());
            }
            *seat = match (&named[mark as usize], &*seat) {
                (Some(named), _) => named.clone(),
                (None, Seat::Outside(..)) => {
                    context.tell(message!("recorded-command"));
                    Seat::Computer(Player::Medium)
                }
                (None, &Seat::Computer(player)) => Seat::Computer(context.fit_for(rules, player)),
                (None, Seat::Human) => Seat::Human,
            };
        }
        let (seed, about_position) = (context.next_seed(), AboutPosition::default());
        let game = if kept.is_finished() { at_end(&kept.game) } else { kept.game };
        let played = game.moves().len();
        let mut play = Play {
            label: kept.label,
            game,
            played,
            seats,
            stored,
            seed,
            about_position,
            wants_rematch: false,
        };
        play.keep(context);
        Ok(play)
    }

    /// Each player is a seat, and perhaps a person's name.
    fn new(
        rules: Rules,
        label: Label,
        players: [(Seat, Option<String>); 2],
        context: &mut Context,
    ) -> Play {
        let mut game = Game::new(rules);
        for (mark, (seat, name)) in Mark::BOTH.into_iter().zip(&players) {
            game.set_name(mark, &name.clone().unwrap_or_else(|| seat.to_string()));
        }
        let (seats, seed) = (players.map(|(seat, _)| seat), context.next_seed());
        Play {
            label,
            game,
            played: 0,
            seats,
            stored: None,
            seed,
            about_position: AboutPosition::default(),
            wants_rematch: false,
        }
    }

    /// A new game with sides swapped, in which `challenged` may take the computer's place.
    pub(super) fn rematch(
        &self,
        challenged: Option<Player>,
        context: &mut Context,
    ) -> Result<Play, Refusal> {
        context.read_progress();
        let (id, side) = match self.label.friend {
            Some(_) => self.next_game_with_friend(context),
            None => (context.shelf.new_id(), self.label.first_player.other()),
        };
        if context.shelf.game(&id).is_some() {
            return Play::from_shelf(&id, context);
        }
        let rules = self.game.rules();
        let challenged = challenged.map(|player| context.fit_for(rules, player));
        let players = [Mark::O, Mark::X].map(|mark| match (self.seat(mark), challenged) {
            (Seat::Human, _) => (Seat::Human, Seat::persons_name(&self.game, mark)),
            (seat, _) => (challenged.map_or(seat.clone(), Seat::Computer), None),
        });
        let friend = self.label.friend.clone().map(|friend| Friend {
            known_moves: 0,
            ticket: None,
            ..friend
        });
        let label = Label { friend, ..Label::new(id, side) };
        if let Some(player) = challenged {
            context.change_settings(move |all| all.opponent = player);
        }
        Ok(Play::new(rules, label, players, context))
    }
}
