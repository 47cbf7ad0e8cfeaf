//! Choosing, starting and continuing games.

use super::playing::Playing;
use super::{Mode, Session};
use crate::shelf::{Friend, GameId, KeptGame, Label};
use crate::{Refusal, Seat, Starter, words};
use noughts::{Game, Mark, Player, Position, Rules};

/// Seats that a flag names, for X and for O. They replace those of a record.
pub type NamedSeats = [Option<Seat>; 2];

impl Session {
    /// Starts a game at once, whatever the settings say.
    pub fn start_with(&mut self, rules: Rules, seats: NamedSeats) -> Result<(), Refusal> {
        let label = Label::new(self.shelf.new_id(), Mark::X);
        self.seat_and_begin(KeptGame { label, game: Game::new(rules) }, seats, false)?;
        self.settle();
        Ok(())
    }

    /// Goes on with the unfinished game that was played last, and says whether there was one.
    pub fn resume(&mut self, seats: NamedSeats) -> Result<bool, Refusal> {
        let latest = self.shelf.games().into_iter().find(|kept| !kept.is_finished());
        let outcome = latest.map(|kept| self.seat_and_begin(kept, seats, true)).transpose();
        self.settle();
        Ok(outcome?.is_some())
    }

    pub(super) fn continue_game(&mut self, id: &GameId) -> Result<(), Refusal> {
        let kept = self.shelf.game(id).ok_or(words::NOT_ON_SHELF)?;
        self.seat_and_begin(kept, [None, None], true)
    }

    /// Puts a game on the board. A record may come from anyone, so only a command that is `named`
    /// is ever run.
    pub(super) fn seat_and_begin(
        &mut self,
        mut kept: KeptGame,
        named: NamedSeats,
        is_stored: bool,
    ) -> Result<(), Refusal> {
        let rules = kept.game.rules();
        for seat in named.iter().flatten() {
            seat.check(&Position::new(rules)).map_err(Refusal)?;
        }
        let stored = is_stored.then(|| kept.clone());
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
                    self.tell(words::RECORDED_COMMAND_NOT_RUN);
                    Seat::Computer(Player::Medium)
                }
                (None, &Seat::Computer(player)) => Seat::Computer(self.fit_for(rules, player)),
                (None, Seat::Human) => Seat::Human,
            };
        }
        self.begin(Playing { label: kept.label, seats, stored, review: None }, kept.game);
        Ok(())
    }

    /// Each game takes the next two seeds, one for each side.
    fn begin(&mut self, playing: Playing, game: Game) {
        self.setup.seed = self.setup.seed.wrapping_add(2);
        self.enter(Mode::Game(playing.into()), game);
    }

    fn begin_new(&mut self, rules: Rules, label: Label, players: [(Seat, Option<String>); 2]) {
        let mut game = Game::new(rules);
        for (mark, (seat, name)) in Mark::BOTH.into_iter().zip(&players) {
            game.set_name(mark, &name.clone().unwrap_or_else(|| seat.to_string()));
        }
        self.begin(
            Playing { label, seats: players.map(|(seat, _)| seat), stored: None, review: None },
            game,
        );
    }

    pub(super) fn fit_for(&mut self, rules: Rules, player: Player) -> Player {
        if player.check(&Position::new(rules)).is_ok() {
            return player;
        }
        self.tell(&words::expert_stands_in(player));
        Player::Expert
    }

    pub(super) fn choose_game(&mut self, rules: Rules) -> Result<(), Refusal> {
        self.require_home()?;
        self.change_settings(|all| all.rules = rules);
        self.settings.opponent = self.fit_for(rules, self.settings.opponent);
        self.game = Game::new(rules);
        Ok(())
    }

    pub(super) fn choose_opponent(&mut self, player: Player) -> Result<(), Refusal> {
        self.require_home()?;
        let fit = Seat::Computer(player).check(self.game.position());
        fit.map_err(|why| Refusal(words::sentence(&why)))?;
        self.change_settings(|all| all.opponent = player);
        // Whoever picks a level means to play it.
        if matches!(self.settings.starter, Starter::TwoPlayers | Starter::Friend) {
            self.change_settings(|all| all.starter = Starter::You);
        }
        Ok(())
    }

    fn require_home(&self) -> Result<(), Refusal> {
        if matches!(self.mode, Mode::Home) { Ok(()) } else { Err(words::NOT_NOW.into()) }
    }

    pub(super) fn start(&mut self, starter: Starter) {
        let computer = Seat::Computer(self.settings.opponent);
        let (seats, first_player) = match starter {
            Starter::You => ([Seat::Human, computer], Mark::X),
            Starter::Computer => ([computer, Seat::Human], Mark::O),
            Starter::TwoPlayers | Starter::Friend => ([Seat::Human, Seat::Human], Mark::X),
            Starter::Watch => ([computer.clone(), computer], Mark::X),
        };
        let friend = (starter == Starter::Friend).then(Friend::default);
        let label = Label { friend, ..Label::new(self.shelf.new_id(), first_player) };
        self.begin_new(self.settings.rules, label, seats.map(|seat| (seat, None)));
    }

    /// A new game with sides swapped, in which `challenged` may take the computer's place.
    pub(super) fn rematch(&mut self, challenged: Option<Player>) -> Result<(), Refusal> {
        let (rules, id) = (self.game.rules(), self.shelf.new_id());
        let challenged = challenged.map(|player| self.fit_for(rules, player));
        let playing = self.playing().ok_or(words::NOT_NOW)?;
        let players = [Mark::O, Mark::X].map(|mark| match (playing.seat(mark), challenged) {
            (Seat::Human, _) => (Seat::Human, Seat::persons_name(&self.game, mark)),
            (seat, _) => (challenged.map_or(seat.clone(), Seat::Computer), None),
        });
        let friend = playing.label.friend.clone().map(|friend| Friend { known_moves: 0, ..friend });
        let label = Label { friend, ..Label::new(id, playing.label.first_player.other()) };
        self.begin_new(rules, label, players);
        challenged.into_iter().for_each(|player| self.change_settings(|all| all.opponent = player));
        Ok(())
    }

    /// What a tab needs to come back to this place after a reload.
    pub fn bookmark(&self) -> Option<String> {
        match self.mode {
            Mode::Home => None,
            Mode::MyGames { .. } => Some("my games".into()),
            Mode::Game(_) => self.as_kept().map(|kept| kept.to_string()),
            Mode::Puzzle(ref puzzle) => Some(puzzle.bookmark()),
        }
    }

    /// Release 1.0's bookmark was a record.
    pub fn return_to(&mut self, bookmark: &str) {
        let outcome = match (bookmark, bookmark.parse::<KeptGame>()) {
            ("my games", _) => {
                return self.enter(
                    Mode::MyGames { shown: super::home::CARDS_AT_A_TIME },
                    self.game.clone(),
                );
            }
            ("puzzle", _) => {
                self.go_on_with_puzzles();
                Ok(())
            }
            ("practice", _) => self.practise(),
            _ if let Some(lesson) = crate::course::find(bookmark) => {
                self.start_lesson(Some(lesson))
            }
            (_, Ok(kept)) => match self.shelf.game(&kept.label.id) {
                Some(stored) => self.seat_and_begin(stored, [None, None], true),
                None => self.seat_and_begin(kept, [None, None], false),
            },
            (record, Err(_)) => self.open_text(record),
        };
        outcome.err().into_iter().for_each(|refusal| self.tell(&refusal.0));
        self.settle();
    }
}
