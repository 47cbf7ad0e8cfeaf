//! `expert` on 3x3. Minimax assumes a perfect opponent, and so sees no difference between a dull
//! draw and one that is full of traps. Among the moves of best minimax score, this plays one with
//! the highest exact chance of beating an opponent who moves at random.

use super::all_best;
use super::memo::Memo;
use super::minimax::Minimax;
use crate::{Cell, Position};

/// The chance of a sure win. It is 9!, so that every chance on 3x3 is a whole number.
const CERTAIN: u32 = 362_880;

#[derive(Default)]
pub(super) struct Traps {
    minimax: Minimax,
    known: Memo<u32>,
}

impl Traps {
    pub fn best_moves(&mut self, position: &Position) -> Vec<Cell> {
        let sound_moves = self.minimax.best_moves(position);
        all_best(sound_moves, |cell| self.chance_after_my_move(&position.child(cell)))
    }

    /// The opponent is to move, and picks at random: the average over the replies.
    fn chance_after_my_move(&mut self, position: &Position) -> u32 {
        if position.is_over() {
            return CERTAIN * u32::from(position.winner() == Some(position.turn().other()));
        }
        let replies = position.legal_moves().map(|cell| position.child(cell));
        let total: u32 = replies.map(|next| self.chance_on_my_turn(&next)).sum();
        total / position.empty_count() as u32
    }

    /// I am to move: the best among my sound moves.
    fn chance_on_my_turn(&mut self, position: &Position) -> u32 {
        if position.is_over() {
            return CERTAIN * u32::from(position.winner() == Some(position.turn()));
        }
        if let Some(chance) = self.known.get(position) {
            return chance;
        }
        let mut best = 0;
        for cell in self.minimax.best_moves(position) {
            best = best.max(self.chance_after_my_move(&position.child(cell)));
        }
        self.known.insert(position, best);
        best
    }
}
