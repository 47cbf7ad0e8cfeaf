//! The order in which moves are searched: by the policy, and by what has refuted others.

use super::tuning::*;
use crate::bits::Bits;
use crate::boards::pattern::Threat;
use crate::boards::pattern_board::{PatternBoard, SPOTS, Spot};
use crate::networks::lines::{Judgement, Network};

const MOST_HISTORY: i32 = 1 << 12;

/// A move with its urgency, which is a logit.
pub(super) type Urgent = (i32, Spot);

pub(super) struct Ordering {
    /// The moves that are being tried at every level.
    pub stack: Vec<Urgent>,
    /// History heuristic: for each side, how often a move has lately caused a cutoff.
    history: [[i16; SPOTS]; 2],
    /// Counter-move heuristic: for each side, what last refuted a move of the other's.
    counters: [[u16; SPOTS]; 2],
    spots: Vec<u16>,
    logits: Vec<i32>,
}

impl Ordering {
    pub fn new() -> Ordering {
        let (stack, spots, logits) = Default::default();
        Ordering {
            stack,
            history: [[0; SPOTS]; 2],
            counters: [[u16::MAX; SPOTS]; 2],
            spots,
            logits,
        }
    }

    /// Puts the most urgent moves on the stack in order, down to a `shortfall` from the first.
    pub fn push_moves(
        &mut self,
        board: &PatternBoard,
        network: &Network,
        judgement: &Judgement,
        shortfall: i32,
    ) {
        let me = board.side & 1;
        self.spots.clear();
        match board.threats(me ^ 1, Threat::Fork) {
            // Only a cell in one of a fork's lines stops it, and only a four puts it off.
            forks if forks.any() => {
                let (mine, answers) = (board.fours(me), board.fours(0) | board.fours(1));
                let may_answer = |&spot: &Spot| {
                    mine.contains(spot) || forks.members().all(|fork| board.are_in_line(fork, spot))
                };
                self.spots.extend(answers.members().filter(may_answer).map(|spot| spot as u16));
            }
            _ => board.list_in_play(&mut self.spots),
        }
        network.policy(board, judgement, &self.spots, &mut self.logits);
        let counter = board.played.last().map_or(u16::MAX, |last| self.counters[me][last.spot]);
        let mut top = i32::MIN / 2;
        for (logit, &spot) in self.logits.iter_mut().zip(&self.spots) {
            *logit += i32::from(self.history[me][usize::from(spot)]) * HISTORY_BONUS / MOST_HISTORY;
            *logit += i32::from(spot == counter) * COUNTER_BONUS;
            top = top.max(*logit);
        }
        let start = self.stack.len();
        let urgent =
            self.logits.iter().zip(&self.spots).filter(|(logit, _)| **logit >= top - shortfall);
        self.stack.extend(urgent.map(|(&logit, &spot)| (logit, spot.into())));
        self.stack[start..].sort_unstable_by(|a, b| b.cmp(a));
    }

    /// Hears that `best` caused a cutoff, and that these moves on the stack failed to.
    pub fn reward(
        &mut self,
        board: &PatternBoard,
        best: Spot,
        failed: std::ops::Range<usize>,
        depth: i32,
    ) {
        let (me, bonus) =
            (board.side & 1, ((depth.max(0) + PLY) * HISTORY_RATE / PLY).min(MOST_HISTORY / 2));
        let failed = self.stack[failed].iter().map(|&(_, spot)| (spot, -bonus));
        for (spot, change) in failed.chain([(best, bonus)]) {
            let old = i32::from(self.history[me][spot]);
            self.history[me][spot] = (old + change - old * bonus / MOST_HISTORY) as i16;
        }
        if let Some(last) = board.played.last() {
            self.counters[me][last.spot] = best as u16;
        }
    }
}
