//! Wins by fours alone: each of the attacker's moves threatens a line, so each reply is forced.

use super::tuning::MOST_JUMPS;
use crate::bits::Bits;
use crate::boards::pattern::Threat;
use crate::boards::pattern_board::{PatternBoard, Spot};
use crate::limits::{Meter, Stopped};
use rustc_hash::FxHashSet;

/// A *jump* is a four that builds nothing else, or is not in line with the last. Few wins need
/// any, and the search grows quickly with them. With this many it leaves nothing out.
const ANY_JUMPS: u8 = u8::MAX;
const MOST_REMEMBERED: usize = 1 << 16;

#[derive(Default)]
pub(crate) struct Fours {
    /// The last win that was found, from its end back: the fork, and before it each block and its four.
    line: Vec<Spot>,
    /// A clash of hashes can only hide a win, never invent one.
    fruitless: FxHashSet<u64>,
}

impl Fours {
    /// Whether it finds a win for the side to move, which cannot complete a line at once.
    #[inline]
    pub fn win(
        &mut self,
        board: &mut PatternBoard,
        jumps: u8,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        debug_assert!(!board.threats(board.side, Threat::Five).any());
        self.line.clear();
        self.fruitless.clear();
        self.search(board, None, jumps, meter)
    }

    /// Likewise. The likeliest kinds are sought first, and in the end all.
    pub fn any_win(
        &mut self,
        board: &mut PatternBoard,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        for jumps in (0..=MOST_JUMPS).chain([ANY_JUMPS]) {
            if self.win(board, jumps, meter)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn first_move(&self) -> Spot {
        self.line[self.line.len() - 1]
    }

    /// Up to the move that completes a line.
    pub fn plies(&self) -> usize {
        self.line.len() + 2
    }

    fn search(
        &mut self,
        board: &mut PatternBoard,
        last: Option<Spot>,
        jumps: u8,
        meter: &mut Meter,
    ) -> Result<bool, Stopped> {
        let me = board.side;
        let counters = board.threats(me ^ 1, Threat::Five);
        let is_countered = counters.any() && !planted!(CounterFoursAreIgnored);
        if is_countered && counters.has_two() {
            return Ok(false);
        }
        let allowed = if is_countered { counters } else { board.free };
        let forks = board.threats(me, Threat::Fork) & allowed;
        if forks.any() {
            self.line.push(forks.first());
            return Ok(true);
        }
        let building = board.threats(me, Threat::Four);
        let fours = allowed & if is_countered || jumps > 0 { board.fours(me) } else { building };
        let key = board.hash().wrapping_add(jumps.into());
        if !fours.any() || last.is_some() && self.fruitless.contains(&key) {
            return Ok(false);
        }
        let mut has_tried = false;
        for four in fours.members() {
            let follows =
                building.contains(four) && last.is_none_or(|last| board.are_in_line(last, four));
            let cost = u8::from(!follows && !is_countered && jumps != ANY_JUMPS);
            let Some(jumps) = jumps.checked_sub(cost) else { continue };
            meter.charge(1)?;
            board.play(four);
            let block = board.threats(me, Threat::Five).first();
            let mut wins = Ok(false);
            if jumps > 0 || may_go_on(board, four) {
                board.play(block);
                wins = self.search(board, Some(four), jumps, meter);
                board.undo();
            }
            board.undo();
            if wins? {
                self.line.extend([block, four]);
                return Ok(true);
            }
            has_tried = true;
        }
        if has_tried && last.is_some() && self.fruitless.len() < MOST_REMEMBERED {
            self.fruitless.insert(key);
        }
        Ok(false)
    }

    /// Shows the board after each four of the win that was just found on it, if any was.
    pub fn replay(&self, board: &mut PatternBoard, mut see: impl FnMut(&PatternBoard, Spot)) {
        for (ply, &spot) in self.line.iter().rev().enumerate() {
            board.play(spot);
            if ply % 2 == 0 {
                see(board, spot);
            }
        }
        self.line.iter().for_each(|_| board.undo());
    }
}

/// Whether the four that was just played leaves another to follow it.
fn may_go_on(board: &PatternBoard, four: Spot) -> bool {
    let next = board.threats(board.side ^ 1, Threat::Four);
    board.threats(board.side ^ 1, Threat::Fork).any()
        || next.members().any(|next| board.are_in_line(four, next))
}
