//! The coach's jobs. They find claims and figures, which the screens put into words.

mod lines;
mod marking;
mod review;

pub use lines::{BEST_LINES, Line};
pub(crate) use lines::{Lines, lines};
pub(crate) use marking::marking;
pub(crate) use marking::{Marked, Marking};
pub use review::{Note, Review, Summary};

use crate::badge::Worth;
use crate::{Aim, Patience};
use noughts::coach::{self, Judgement};
use noughts::internal::remarks::{self, Claim, Hint, Remark, percent};
use noughts::internal::{Advice, advise, chances};
use noughts::{Analysis, Cell, Computer, Mark, MoveValue, Player, Position};
use noughts::{analyse, estimate, solve_with_distance};
use serde::{Deserialize, Serialize};

/// Each is about a tenth of a second's worth, or less where the answer is proved sooner.
const GLANCE: u64 = 40_000;
const EVERY_MOVE: u64 = 200_000;
/// In percent.
const NEARLY_BEST: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evaluation {
    /// X's, in percent.
    pub chance: u8,
    pub is_proved: bool,
    /// How long a proved win takes.
    pub plies: Option<usize>,
    /// The score that minimax gives the side that it plays.
    pub minimax: Option<(Mark, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveWorth {
    pub worth: Worth,
    /// The mover's moves to the end of a win or a loss, or a guess in percent.
    pub number: Option<usize>,
}

/// Each move of a line of play, and what it does.
fn steps(start: &Position, line: &[Cell]) -> Vec<Remark> {
    let mut position = start.clone();
    let step = |&cell: &Cell| {
        let next = position.after(cell).ok()?;
        Some(remarks::step(&std::mem::replace(&mut position, next), cell))
    };
    line.iter().map_while(step).collect()
}

pub(crate) fn evaluation(
    position: &Position,
    minimax: Option<Mark>,
    patience: Patience,
) -> Evaluation {
    let proof = solve_with_distance(position, patience.limits().work(GLANCE));
    let for_x = match proof.value() {
        Some(value) => f64::from(1 + value.for_mark(Mark::X)) / 2.0,
        None => estimate(position, patience.limits().work(GLANCE)).for_mark(Mark::X).into(),
    };
    let with_score = |mark| {
        let score =
            Computer::new(Player::Minimax, 0).choose(position, patience.limits()).ok()?.score()?;
        Some((mark, if position.to_move() == Some(mark) { score } else { -score }))
    };
    Evaluation {
        chance: percent(for_x, Mark::X),
        is_proved: proof.value().is_some(),
        plies: proof.plies(),
        minimax: minimax.and_then(with_score),
    }
}

pub(crate) fn values(position: &Position, patience: Patience) -> Vec<(Cell, MoveWorth)> {
    let analysis = analyse(position, patience.limits().work(EVERY_MOVE));
    worths(position, &analysis, &chances(position, &analysis, patience.limits()).1)
}

/// `chances` are X's, one for each move.
pub fn worths(position: &Position, analysis: &Analysis, chances: &[f64]) -> Vec<(Cell, MoveWorth)> {
    let mover = position.to_move().unwrap_or(Mark::X);
    let percents = || chances.iter().map(|&chance| percent(chance, mover));
    let best = percents().max().unwrap_or(0);
    let of_move = |(found, percent): (&MoveValue, u8)| {
        let (moves, guess) = (found.plies().map(|plies| plies.div_ceil(2)), Some(percent.into()));
        let (worth, number) = match found.value().map(|value| value.for_mark(mover)) {
            Some(1) => (Worth::Win, moves),
            Some(0) => (Worth::Draw, None),
            Some(_) => (Worth::Loss, moves),
            None if percent + NEARLY_BEST >= best => (Worth::Promising, guess),
            None => (Worth::Unknown, guess),
        };
        (found.cell(), MoveWorth { worth, number })
    };
    analysis.moves().iter().zip(percents()).map(of_move).collect()
}

/// In a puzzle the move must meet the aim, where an adviser would settle for any win.
pub fn hint(position: &Position, aim: Option<&Aim>, patience: Patience) -> Option<Hint> {
    let is_right = |cell: &Cell| match (aim, aim.and_then(Aim::goal)) {
        (Some(Aim::OneOf(answers)), _) => answers.contains(cell),
        (_, Some(goal)) => matches!(
            coach::judge(position, goal, *cell, patience.limits()),
            Some(Judgement::Solved | Judgement::Answered(..))
        ),
        (_, None) => true,
    };
    let mut advice = advise(position, patience.limits())?;
    let cell = [advice.cell].into_iter().chain(position.legal_moves()).find(is_right)?;
    if cell != advice.cell {
        advice = Advice { cell, plies: None, others_lose: false, traps: Vec::new(), ..advice };
    }
    let mut hint = remarks::hint(position, &advice, patience.limits());
    // The rest of a puzzle's answer is still to be found.
    if let Some(advice) = hint.advice.as_mut().filter(|_| aim.is_some()) {
        advice.claims.retain(|claim| !matches!(claim, Claim::SeemsToGoOn { .. }));
    }
    Some(hint)
}
