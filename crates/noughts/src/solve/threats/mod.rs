//! Wins on boards that are too open for a full search. Most are made of threats: a four, or any move
//! after which a pass would lose to fours, such as an open three.
//!
//! **Only the attacker's moves are narrowed.** Every defence is tried, or lies outside the zone of a
//! win against another, so a win that is found is proved. Finding none proves nothing. The network
//! only says which attacks to try, and what to try first.

mod expand;
pub(crate) mod fours;
mod graph;
mod proof_numbers;
#[cfg(test)]
mod tests;
mod tuning;
mod zone;

use super::query::Reply;
use crate::bits::Bits;
use crate::boards::pattern::Threat;
use crate::boards::pattern_board::{PatternBoard, Spot};
use crate::limits::{Meter, Stopped};
use crate::{Cell, Mark, Position};
use fours::{ANY_JUMPS, Fours};
use graph::Graph;
use proof_numbers::Search;
use tuning::{FOURS_WORK, MOST_JUMPS};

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
}

/// The first move of a win by fours. The likeliest kinds are sought first, and in the end all.
fn by_fours(board: &mut PatternBoard, meter: &mut Meter) -> Option<Spot> {
    let (fives, mut fours) = (board.threats(board.side, Threat::Five), Fours::default());
    let work = FOURS_WORK.min(meter.remaining() / 2 + 1);
    let search = |meter: &mut Meter| {
        let mut rounds = (0..=MOST_JUMPS).chain([ANY_JUMPS]);
        rounds.any(|jumps| fours.win(board, jumps, meter) == Ok(true)).then(|| fours.first_move())
    };
    fives.members().next().or_else(|| meter.allowing(work, search))
}
