//! Minimax: try every move, every reply to it, and so on to the end of the game.
//!
//! A finished game has a score. An unfinished one is worth the best that the side to move can get,
//! given that the other side does the same. What is good for one side is exactly as bad for the
//! other, so one function serves both: it scores a position *for the side to move*, and a move is
//! worth minus the score that it leaves to the opponent.

use super::all_best;
use super::memo::Memo;
use crate::{Cell, Position, Status};

/// Each further free cell triples the positions to visit. Twelve take a tenth of a second.
pub(crate) const MAX_FREE_CELLS: usize = 12;

#[derive(Default)]
pub(crate) struct Minimax {
    /// Different orders of moves reach the same position, which need be scored only once.
    /// This turns the classic game's 549,946 visits into a few thousand.
    known: Memo<i32>,
}

impl Minimax {
    /// The moves that reach the position's score.
    pub fn best_moves(&mut self, position: &Position) -> Vec<Cell> {
        all_best(position.legal_moves(), |cell| self.score_of_move(position, cell))
    }

    /// What a move is worth to the side that plays it.
    pub fn score_of_move(&mut self, position: &Position, cell: Cell) -> i32 {
        -self.score(&position.child(cell))
    }

    /// What a position is worth to the side whose turn it is.
    pub fn score(&mut self, position: &Position) -> i32 {
        // A win with more cells left is a faster win, so the winner hurries and the loser delays.
        let win = position.empty_count() as i32 + 1;
        match position.status() {
            Status::Drawn => 0,
            Status::Won(winner) if winner == position.turn() => win,
            Status::Won(_) => -win,
            Status::Playing(_) => {
                if let Some(score) = self.known.get(position) {
                    return score;
                }
                let mut best = i32::MIN;
                for cell in position.legal_moves() {
                    best = best.max(self.score_of_move(position, cell));
                }
                self.known.insert(position, best);
                best
            }
        }
    }
}
