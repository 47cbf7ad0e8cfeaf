//! Which game on the shelf, if any, a record from a file or a link is.

use super::Play;
use super::starting::NamedSeats;
use crate::context::Context;
use crate::shelf::{GameId, KeptGame, Label, at_end, has_notes_of};
use crate::{Refusal, Seat, words};
use noughts::{Game, Mark};

impl Play {
    /// If the shelf has this very game, that is opened. No game there is ever changed by it.
    pub fn open(mut game: Game, seats: NamedSeats, context: &mut Context) -> Result<Play, Refusal> {
        for mark in Mark::BOTH.into_iter().filter(|&mark| seats[mark as usize].is_none()) {
            if let Some(name) = game.name(mark).filter(|name| Seat::named(name).is_none()) {
                context.tell(&words::name_taken_for(name, &Seat::recorded(name)));
            }
        }
        let shown = game.moves().len();
        if at_end(&game).outcome().is_some() {
            game = at_end(&game);
        }
        let is_same = |kept: &KeptGame| {
            let facts = |game: &Game| {
                (game.rules(), game.moves().len(), game.main_line().to_vec(), Seat::both(game))
            };
            facts(&kept.game) == facts(&game) && has_notes_of(&kept.game, &game)
        };
        let has_moves = !game.main_line().is_empty();
        let mut play =
            match context.shelf.games().into_iter().find(|kept| has_moves && is_same(kept)) {
                Some(kept) => Play::seated(kept, seats, true, context)?,
                None => {
                    // Its identity follows from its text, so that the same opening is scored only once.
                    let usual_id = Some(GameId::of(&game.to_string()))
                        .filter(|id| has_moves && context.shelf.game(id).is_none());
                    let is_practice = has_moves && usual_id.is_none();
                    let label = Label::new(
                        usual_id.unwrap_or_else(|| context.shelf.new_id()),
                        Seat::first_player(&game),
                    );
                    Play::seated(
                        KeptGame { label: Label { is_practice, ..label }, game },
                        seats,
                        false,
                        context,
                    )?
                }
            };
        play.go_to(shown);
        Ok(play)
    }
}
