//! The verdict on a try at a puzzle, a lesson or practice.

use super::{GLANCE, steps};
use crate::job::{Marked, Marking};
use crate::words::Voice;
use crate::{Aim, Patience};
use noughts::coach::{self, Judgement};
use noughts::internal::{advise, best_play};
use noughts::{Cell, Game, Position, Value, estimate, solve};

/// A move whose chance is within this of the best is as good, for all that the engine can tell.
const AS_GOOD: f32 = 0.07;
const LONGEST_REFUTATION: usize = 21;

/// Judges the last move of `game`. `None` if it is too deep.
pub(crate) fn marking(game: &Game, aim: &Aim, voice: Voice, patience: Patience) -> Option<Marked> {
    let (&cell, earlier) = game.moves().split_last()?;
    let (before, after) = (game.positions().nth(earlier.len())?, game.position());
    let judgement = match (aim, aim.goal()) {
        (_, Some(goal)) => coach::judge(&before, goal, cell, patience.limits())?,
        (Aim::OneOf(answers), _) if answers.contains(&cell) => Judgement::Solved,
        (Aim::DoBetter, _) if is_as_good(&before, cell, patience)? => Judgement::Solved,
        _ => {
            let value = solve(after, patience.limits().work(GLANCE)).value();
            let plies =
                if value == after.to_move().map(Value::Win) { LONGEST_REFUTATION } else { 1 };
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

fn is_as_good(position: &Position, cell: Cell, patience: Patience) -> Option<bool> {
    let (advice, next) = (advise(position, patience.limits())?, position.after(cell).ok()?);
    let (mover, value) =
        (position.to_move()?, solve(&next, patience.limits().work(4 * GLANCE)).value());
    let chance = |value: Value| (value.for_mark(mover) + 1) as f32 / 2.0;
    let own = value.map_or_else(|| estimate(&next, patience.limits()).for_mark(mover), chance);
    Some(cell == advice.cell || own + AS_GOOD >= advice.value.map_or(advice.chance, chance))
}
