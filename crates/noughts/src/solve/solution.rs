use super::Solver;
use crate::Limits;
use crate::limits::Meter;
use crate::{Cell, Mark, Position, Value};

/// What was proved about a position before the limits were reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    pub(crate) value: Option<Value>,
    pub(crate) plies: Option<usize>,
    pub(crate) best: Option<Cell>,
    pub(crate) work: u64,
    pub(crate) cannot_win: Option<Mark>,
}

impl Solution {
    /// The value, if it was proved.
    pub fn value(&self) -> Option<Value> {
        self.value
    }

    /// Whether `mark` is proved unable to force a win, which can be known before the value is.
    pub fn rules_out_win(&self, mark: Mark) -> bool {
        self.value.map_or(self.cannot_win == Some(mark), |value| value != Value::Win(mark))
    }

    /// The moves to the end when the winner hurries and the loser delays. `None` for a draw, from
    /// [`solve`], and if it was not proved.
    pub fn plies(&self) -> Option<usize> {
        self.plies
    }

    /// A move that keeps the value, and the distance too if that is known. `None` if the game is
    /// over or the value was not proved.
    pub fn best(&self) -> Option<Cell> {
        self.best
    }

    /// The work that it took; see [`Limits::work`].
    pub fn work(&self) -> u64 {
        self.work
    }
}

/// Proves a position's value, as fast as possible.
///
/// ```
/// use noughts::{Limits, Mark, Position, Rules, Value, solve};
///
/// let start = Position::new(Rules::new(6, 5, 4)?);
/// assert_eq!(solve(&start, Limits::new()).value(), Some(Value::Win(Mark::X)));
/// assert_eq!(solve(&start, Limits::new().work(10)).value(), None);
/// # Ok::<(), noughts::RulesError>(())
/// ```
pub fn solve(position: &Position, limits: Limits) -> Solution {
    prove(position, limits, false)
}

/// Proves a position's value, and then how long a win takes, which is far more work.
///
/// ```
/// use noughts::{Limits, Position, Rules, solve_with_distance};
///
/// let position = Position::parse(Rules::CLASSIC, "XO./.X./...")?;
/// assert_eq!(solve_with_distance(&position, Limits::new()).plies(), Some(4));
/// # Ok::<(), noughts::PositionError>(())
/// ```
pub fn solve_with_distance(position: &Position, limits: Limits) -> Solution {
    prove(position, limits, true)
}

fn prove(position: &Position, limits: Limits, with_distance: bool) -> Solution {
    let meter = &mut Meter::new(limits, u64::MAX);
    let mut solution = Solution::default();
    let mut solver = Solver::new(position, meter.memory());
    if let Ok((value, best)) = solver.value(position, meter) {
        (solution.value, solution.best) = (Some(value), best);
        if let (Value::Win(winner), true) = (value, with_distance)
            && let Ok((plies, best)) = solver.best_line(position, winner, meter)
        {
            (solution.plies, solution.best) = (Some(plies), best);
        }
    }
    Solution { work: meter.spent(), cannot_win: solver.cannot_win, ..solution }
}
