//! The coach's jobs: it asks the library for facts, and `words` for the sentences.

mod marking;
mod review;

pub(crate) use marking::marking;
pub(crate) use marking::{Marked, Marking};
pub use review::{Note, Review};

use crate::view::{Badge, Worth};
use crate::words::{self, Remark, Voice};
use crate::{Aim, Patience};
use noughts::coach::{self, Judgement};
use noughts::internal::{Advice, advise, best_play, chances};
use noughts::{
    Cell, Computer, Mark, Player, Position, Value, analyse, estimate, solve_with_distance,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hint {
    /// On the move, if there is one to recommend.
    pub badge: Option<(Cell, Badge)>,
    pub nudge: Remark,
    pub advice: Remark,
}

/// Each is about a tenth of a second's worth, or less where the answer is proved sooner.
const GLANCE: u64 = 40_000;
const EVERY_MOVE: u64 = 200_000;
/// In plies: how far ahead a hint looks for the point of a quiet move, unless it knows the end.
const FORESIGHT: usize = 9;
/// The plies that are shown of a forced win.
const LONGEST_WIN: usize = 21;

/// A move of a line of play, and what it does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub cell: Cell,
    pub remark: Remark,
}

fn steps(start: &Position, line: &[Cell], voice: Voice) -> Vec<Step> {
    let mut position = start.clone();
    let step = |&cell: &Cell| {
        let remark = voice.step(&position, cell);
        position.play(cell).ok().map(|()| Step { cell, remark })
    };
    line.iter().map_while(step).collect()
}

pub fn evaluation(
    position: &Position,
    me: Option<Mark>,
    minimax: Option<Mark>,
    patience: Patience,
) -> String {
    let proof = solve_with_distance(position, patience.limits().work(GLANCE));
    let verdict = match proof.value() {
        Some(Value::Draw) => words::BEST_PLAY_DRAWS.into(),
        Some(Value::Win(winner)) => {
            words::wins_in(winner, position.to_move().unwrap_or(winner), proof.plies(), me)
        }
        None => {
            words::guess(estimate(position, patience.limits().work(GLANCE)).for_mark(Mark::X), me)
        }
    };
    let with_score = |mark| {
        let score =
            Computer::new(Player::Minimax, 0).choose(position, patience.limits()).ok()?.score()?;
        let score = if position.to_move() == Some(mark) { score } else { -score };
        Some(format!("{verdict} ({})", words::minimax_score(score, me.is_none().then_some(mark))))
    };
    minimax.and_then(with_score).unwrap_or(verdict)
}

pub fn badges(position: &Position, patience: Patience) -> Vec<(Cell, Badge)> {
    let analysis = analyse(position, patience.limits().work(EVERY_MOVE));
    words::badges(position, &analysis, &chances(position, &analysis, patience.limits()).1)
}

/// In a puzzle the move must meet the aim, where an adviser would settle for any win.
pub fn hint(position: &Position, aim: Option<&Aim>, voice: Voice, patience: Patience) -> Hint {
    let only_words = |remark: Remark| Hint { badge: None, nudge: remark.clone(), advice: remark };
    if let Some(remark) = voice.no_way_out(position) {
        return only_words(remark);
    }
    let is_right = |cell: &Cell| match (aim, aim.and_then(Aim::goal)) {
        (Some(Aim::OneOf(answers)), _) => answers.contains(cell),
        (_, Some(goal)) => matches!(
            coach::judge(position, goal, *cell, patience.limits()),
            Some(Judgement::Solved | Judgement::Answered(..))
        ),
        (_, None) => true,
    };
    let fitting = advise(position, patience.limits()).and_then(|advice| {
        let cell = [advice.cell].into_iter().chain(position.legal_moves()).find(is_right)?;
        let other = Advice { cell, plies: None, others_lose: false, traps: Vec::new(), ..advice };
        Some(if cell == advice.cell { advice } else { other })
    });
    let Some(advice) = fitting else { return only_words(words::NO_HINT.to_owned().into()) };
    let badge = match position
        .to_move()
        .is_some_and(|mover| advice.value == Some(Value::Win(mover.other())))
    {
        true => Badge::pointing(Worth::Draw, words::HOLD_OUT),
        false => Badge::pointing(Worth::Win, words::PLAY_HERE),
    };
    let mut remark = voice.advice(position, &advice, |next| {
        best_play(next, advice.plies.unwrap_or(FORESIGHT), patience.limits().work(GLANCE))
    });
    remark.cells.push(advice.cell);
    Hint {
        badge: Some((advice.cell, badge)),
        nudge: voice.nudge(position, &advice),
        advice: remark,
    }
}
