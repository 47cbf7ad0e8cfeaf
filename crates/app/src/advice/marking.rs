//! The verdict on a try at a puzzle, a lesson or practice.

use super::{GLANCE, steps};
use crate::{Aim, Patience};
use noughts::coach::{self, Judgement};
use noughts::internal::remarks::{Claim, Danger, LONGEST_WIN, Remark, good_move, wrong_try};
use noughts::internal::{best_play, is_as_good};
use noughts::{Game, Value, solve};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Marked {
    pub marking: Marking,
    pub remark: Remark,
    /// The first is played at once, and the others when they are asked for.
    pub replies: Vec<Remark>,
}

/// How a puzzle stands after a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Marking {
    Open,
    Solved,
    Wrong,
}

/// Judges the last move of `game`. `None` if it is too deep.
pub(crate) fn marking(game: &Game, aim: &Aim, patience: Patience) -> Option<Marked> {
    let (&cell, earlier) = game.moves().split_last()?;
    let (before, after) = (game.positions().nth(earlier.len())?, game.position());
    let judgement = match (aim, aim.goal()) {
        (_, Some(goal)) => coach::judge(&before, goal, cell, patience.limits())?,
        (Aim::OneOf(answers), _) if answers.contains(&cell) => Judgement::Solved,
        (Aim::DoBetter, _) if is_as_good(&before, cell, patience.limits())? => Judgement::Solved,
        _ => Judgement::Refuted(best_play(after, 1, patience.limits())),
    };
    let solved = |replies| (Marking::Solved, replies, good_move(&before, cell));
    let (marking, replies, remark) = match judgement {
        Judgement::Solved => solved(Vec::new()),
        Judgement::Answered(defence, _) if after.after(defence).ok()?.is_over() => {
            solved(vec![defence])
        }
        Judgement::Answered(defence, _) => {
            let (mover, claims) = (before.to_move()?, vec![Claim::IsAnswered { defence }]);
            (Marking::Open, vec![defence], Remark { mover, cell, claims })
        }
        Judgement::Refuted(line) => {
            let other = before.to_move()?.other();
            let end = line.iter().try_fold(after.clone(), |at, &cell| at.after(cell)).ok()?;
            // A line may show only that the goal is missed, though the move is worse than that.
            let hides_loss = end.winner() != Some(other)
                && solve(after, patience.limits().work(GLANCE)).value() == Some(Value::Win(other));
            let loses = hides_loss || end.winner() == Some(other);
            let line =
                if hides_loss { best_play(after, LONGEST_WIN, patience.limits()) } else { line };
            let mut remark = wrong_try(&before, cell, aim.goal(), &line, loses);
            // A lesson shows where a row is blocked, as that is what it teaches.
            if let (
                Aim::OneOf(answers),
                [_, fault @ Claim::Ignores(danger @ Danger::OpenRow { blocks, .. }, _)],
            ) = (aim, &remark.claims[..])
                && answers.iter().all(|answer| blocks.contains(answer))
            {
                let cure = Claim::BlockAt { danger: danger.clone(), cells: answers.clone() };
                remark.claims = vec![fault.clone(), cure];
            }
            (Marking::Wrong, line, remark)
        }
    };
    Some(Marked { marking, remark, replies: steps(after, &replies) })
}
