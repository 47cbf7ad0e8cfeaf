//! The engine for W,H,K boards, plain and misère.

mod board;
pub(crate) mod evaluator;
pub(crate) mod glance;
pub(crate) mod learnt;
mod lookahead;
mod misere;
mod search;
pub(crate) mod shape;
pub(crate) mod table;
mod tuning;

pub(crate) use evaluator::Evaluator;
pub(crate) use search::best_move;
pub(crate) use table::Table;

use super::{Guess, chance};
use crate::limits::{Meter, Stopped};
use crate::{Cell, Position};
use lookahead::Lookahead;

/// A search that keeps some of a position's moves in order, and can be taken up again.
trait Ranking {
    /// Searches one ply deeper at a time, until the meter stops or there is no more to learn.
    fn deepen(&mut self, meter: &mut Meter) -> Result<(), Stopped>;

    /// The best first.
    fn moves(&self) -> Vec<Cell>;

    /// The first move's lead for the side that plays it, as [`chance`] takes it.
    fn lead(&self) -> f32;

    /// Drops the first move, which has been found to lose and is not the last.
    fn drop_first(&mut self);
}

/// Of moves that look alike, the earlier is preferred.
fn ranking<'a>(
    position: &Position,
    moves: Vec<Cell>,
    evaluator: &'a Evaluator,
    table: &'a mut Table,
    meter: &Meter,
) -> Box<dyn Ranking + 'a> {
    if position.rules().variant().line_loses() {
        return Box::new(misere::Lookahead::new(position, &moves));
    }
    table.prepare(position.rules(), meter.remaining(), meter.memory());
    Box::new(Lookahead::new(position, moves, evaluator, table))
}

/// By looking ahead alone, among `moves`, of which there is at least one.
pub(crate) fn guess(
    position: &Position,
    mut moves: Vec<Cell>,
    evaluator: &Evaluator,
    table: &mut Table,
    meter: &mut Meter,
) -> Guess {
    let (mover, line_wins) = (position.turn(), !position.rules().variant().line_loses());
    if let Some(place) =
        moves.iter().position(|&cell| line_wins && position.completes_line(mover, cell))
    {
        moves.swap(0, place);
        return Guess { moves, chance: 1.0 };
    }
    let mut ranking = ranking(position, moves, evaluator, table, meter);
    ranking.deepen(meter).ok();
    Guess { moves: ranking.moves(), chance: chance(ranking.lead()) }
}

/// Each free cell's shapes for the side to move, and for the other.
#[cfg(feature = "train")]
pub fn crosses(position: &Position) -> Vec<(Cell, [u16; 2])> {
    let board = board::Board::new(position, Evaluator::shipped());
    position.legal_moves().map(|cell| (cell, board.crosses(board::spot(cell)))).collect()
}
