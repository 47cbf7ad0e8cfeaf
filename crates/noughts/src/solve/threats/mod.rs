//! Wins on boards that are too open for a full search. Most are made of threats: a four, or any move
//! after which a pass would lose to fours, such as an open three.
//!
//! **Only the attacker's moves are narrowed.** Every defence is tried, or lies outside the zone of a
//! win against another, so a win that is found is proved. Finding none proves nothing. The network
//! only says which attacks to try, and what to try first.

mod certify;
mod expand;
pub(crate) mod fours;
mod graph;
mod proof_numbers;
#[cfg(test)]
mod tests;
mod tuning;
mod zone;

use super::certificate::steps::Steps;
use super::query::Reply;
use crate::bits::Bits;
use crate::boards::pattern::Threat;
use crate::boards::pattern_board::{PatternBoard, Spot};
use crate::limits::{Meter, Stopped};
use crate::{Cell, Mark, Position};
use fours::Fours;
use graph::Graph;
use proof_numbers::Search;
use tuning::FOURS_WORK;

/// Which moves an attack may have.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Reach {
    /// It soon runs out of moves if there is no win.
    Threats,
    QuietMovesToo,
}

/// It serves the positions of one game, and a search that was stopped goes on from where it was.
pub(crate) struct Attack {
    reach: Reach,
    graph: Graph,
}

impl Attack {
    pub fn new(reach: Reach) -> Attack {
        Attack { reach, graph: Graph::default() }
    }

    /// Forgets everything, unless it has met this position or has most of its memory left.
    pub fn make_room(&mut self, position: &Position, attacker: Mark, memory: usize) {
        let is_new = self.graph.find(&PatternBoard::new(position), attacker as usize).is_none();
        if is_new && self.graph.is_full(memory / 4) {
            self.graph = Graph::default();
        }
    }

    /// Seeks a forced win for `attacker` in an unfinished position, whoever is to move.
    pub fn forced_win(
        &mut self,
        position: &Position,
        attacker: Mark,
        meter: &mut Meter,
    ) -> Result<Option<Reply>, Stopped> {
        meter.charge(position.rules().area() as u64 / 16)?;
        let mut board = PatternBoard::new(position);
        let win = |spot: Option<Spot>| Reply { attacker_wins: true, by: spot.map(Cell::of_spot) };
        if position.turn() == attacker
            && self.graph.find(&board, attacker as usize).is_none()
            && let Some(spot) = by_fours(&mut board, meter)
        {
            return Ok(Some(win(Some(spot))));
        }
        Ok(Search::new(board, attacker as usize, self.reach, &mut self.graph)
            .prove(meter)?
            .map(win))
    }

    /// Writes down the win that [`forced_win`](Attack::forced_win) has just found.
    pub fn certify(
        &mut self,
        position: &Position,
        attacker: Mark,
        steps: &mut Steps,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let board = PatternBoard::new(position);
        let mut search = Search::new(board, attacker as usize, self.reach, &mut self.graph);
        certify::write(&mut search, position.rules(), steps, meter)
    }
}

/// The first move of a win by fours.
fn by_fours(board: &mut PatternBoard, meter: &mut Meter) -> Option<Spot> {
    let (fives, mut fours) = (board.threats(board.side, Threat::Five), Fours::default());
    let work = FOURS_WORK.min(meter.remaining() / 2 + 1);
    let search = |meter: &mut Meter| fours.any_win(board, meter).ok()?.then(|| fours.first_move());
    fives.members().next().or_else(|| meter.allowing(work, search))
}
