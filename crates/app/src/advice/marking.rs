//! The verdict on a try at a puzzle, a lesson or practice.

use super::{GLANCE, LONGEST_WIN, steps};
use crate::job::{Marked, Marking};
use crate::words::Voice;
use crate::{Aim, Patience};
use noughts::coach::{self, Judgement};
use noughts::internal::{best_play, is_as_good};
use noughts::{Game, Value, solve};

/// Judges the last move of `game`. `None` if it is too deep.
pub(crate) fn marking(game: &Game, aim: &Aim, voice: Voice, patience: Patience) -> Option<Marked> {
    let (&cell, earlier) = game.moves().split_last()?;
    let (before, after) = (game.positions().nth(earlier.len())?, game.position());
    let judgement = match (aim, aim.goal()) {
        (_, Some(goal)) => coach::judge(&before, goal, cell, patience.limits())?,
        (Aim::OneOf(answers), _) if answers.contains(&cell) => Judgement::Solved,
        (Aim::DoBetter, _) if is_as_good(&before, cell, patience.limits())? => Judgement::Solved,
        _ => {
            let value = solve(after, patience.limits().work(GLANCE)).value();
            let plies = if value == after.to_move().map(Value::Win) { LONGEST_WIN } else { 1 };
            Judgement::Refuted(best_play(after, plies, patience.limits()))
        }
    };
    let solved = |replies| (Marking::Solved, replies, voice.well_done(&before, cell));
    let (marking, replies, remark) = match judgement {
        Judgement::Solved => solved(Vec::new()),
        Judgement::Answered(defence, _) if after.after(defence).ok()?.is_over() => {
            solved(vec![defence])
        }
        Judgement::Answered(defence, _) => {
            (Marking::Open, vec![defence], voice.right_so_far(after.to_move()?, defence).into())
        }
        Judgement::Refuted(line) => {
            let end = line.iter().try_fold(after.clone(), |at, &cell| at.after(cell)).ok()?;
            let loses = end.winner().is_some() && end.winner() != before.to_move();
            let remark = voice.wrong_try(&before, cell, aim, line.first().copied(), loses);
            (Marking::Wrong, line, remark)
        }
    };
    Some(Marked { marking, remark, replies: steps(after, &replies, voice) })
}
