//! Which game on the shelf, if any, a record from a file or a link is.

use super::Play;
use super::starting::NamedSeats;
use crate::context::Context;
use crate::shelf::{ANALYSIS, GameId, KeptGame, Label, at_end, has_line, includes, is_analysis};
use crate::{Refusal, Seat, words};
use noughts::{Game, Mark, Position};

/// Two people may give their names at any point in a game.
fn have_same_players(a: &Game, b: &Game) -> bool {
    let names_agree = |mark| {
        let names = Seat::persons_name(a, mark).zip(Seat::persons_name(b, mark));
        names.is_none_or(|(a, b)| a == b)
    };
    Seat::both(a) == Seat::both(b) && Mark::BOTH.into_iter().all(names_agree)
}

impl Play {
    /// If the shelf has this very game, that is opened, and gains the file's comments and lines. If it has one that went on from here, this one
    /// is practice, so that a game counts once. So is one from a position that was set up.
    pub fn open(mut game: Game, seats: NamedSeats, context: &mut Context) -> Result<Play, Refusal> {
        for mark in Mark::BOTH.into_iter().filter(|&mark| seats[mark as usize].is_none()) {
            if let Some(name) = game.name(mark).filter(|name| Seat::named(name).is_none()) {
                context.tell(words::name_taken_for(name, &Seat::recorded(name)));
            }
        }
        game.set_tag(ANALYSIS, "");
        let shown = game.moves().len();
        if at_end(&game).outcome().is_some() {
            game = at_end(&game);
        }
        let has_moves = !game.main_line().is_empty();
        let mut relatives = if has_moves { context.shelf.games() } else { Vec::new() };
        relatives.retain(|KeptGame { game: kept, .. }| {
            kept.start() == game.start()
                && !is_analysis(kept)
                && have_same_players(kept, &game)
                && has_line(kept, game.main_line())
        });
        let is_same = |KeptGame { game: kept, .. }: &&KeptGame| {
            (kept.moves(), kept.undone(), kept.outcome())
                == (game.moves(), game.undone(), game.outcome())
                && Mark::BOTH
                    .iter()
                    .all(|&mark| Seat::persons_name(kept, mark) == Seat::persons_name(&game, mark))
        };
        let mut play = match relatives.iter().find(is_same) {
            Some(kept) => {
                let mut play = Play::seated(kept.clone(), seats, Some(kept.clone()), context)?;
                if !includes(&play.game, &game) && play.game.merge(&game) {
                    play.shelve(context);
                }
                play
            }
            None => {
                // Its identity follows from its text, so that it counts once even if it is deleted.
                let own_id = GameId::of(&game.to_string());
                let is_known = context.shelf.game(&own_id).is_some()
                    || context.shelf.progress().has_counted(&own_id);
                let is_set_up = *game.start() != Position::new(game.rules());
                let is_practice = is_set_up || has_moves && (is_known || !relatives.is_empty());
                let id = if has_moves && !is_practice { own_id } else { context.shelf.new_id() };
                let label = Label { is_practice, ..Label::new(id, Seat::first_player(&game)) };
                Play::seated(KeptGame { label, game }, seats, None, context)?
            }
        };
        play.go_to(shown);
        Ok(play)
    }
}
