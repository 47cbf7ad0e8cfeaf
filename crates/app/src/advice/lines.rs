//! The engine's best lines. It thinks in rounds, each with twice the work of the last and in the same memory.

use crate::Patience;
use noughts::internal::remarks::percent;
use noughts::internal::{BestLine, best_lines};
use noughts::{Cell, Mark, Position, Value, analyse};
use serde::{Deserialize, Serialize};

pub const BEST_LINES: usize = 3;
/// For each line. The first round is over before anyone waits, and the longest takes minutes.
const FIRST_WORK: u64 = 1_500;
const MOST_DOUBLINGS: u32 = 16;
/// A phone can spare it.
const MEMORY: usize = 48 << 20;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub moves: Vec<Cell>,
    /// X's, in percent.
    pub chance: u8,
    pub is_proved: bool,
    /// How long a proved win takes.
    pub plies: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lines {
    pub best: Vec<Line>,
    /// About how many positions the round looked at.
    pub work: u64,
    /// No more thought could find a better move.
    pub is_final: bool,
}

impl From<&BestLine> for Line {
    fn from(line: &BestLine) -> Line {
        let (chance, is_proved) = (percent(line.chance, Mark::X), line.value.is_some());
        Line { moves: line.moves.clone(), chance, is_proved, plies: line.plies }
    }
}

pub(crate) fn lines(position: &Position, round: u32, patience: Patience) -> Lines {
    let work = FIRST_WORK << round.min(MOST_DOUBLINGS);
    let limits = || patience.limits_with_signs_of_life().memory(MEMORY);
    let mut analysis = analyse(position, limits().work(work));
    let best = best_lines(position, &mut analysis, BEST_LINES, work, limits());
    let win = position.to_move().map(Value::Win);
    let is_final = analysis.moves().iter().all(|found| found.value().is_some())
        || best.iter().all(|line| line.value == win);
    let work = analysis.solution().work() + work * best.len() as u64;
    Lines { best: best.iter().map(Line::from).collect(), work, is_final }
}
