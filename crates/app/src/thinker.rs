use crate::advice::{Marked, Marking};
use crate::job::{Finding, Task};
use crate::{Answer, Job, Patience, Review, Seat, advice, words};
use noughts::coach::{puzzle, review};
use noughts::internal::REVIEW_WORK;
use noughts::{Computer, Mark, Player, Position};

/// Does jobs. It keeps each side's computer from one move to the next.
#[derive(Default)]
pub struct Thinker {
    computers: [Option<((Player, u64), Computer)>; 2],
}

impl Thinker {
    pub fn think(&mut self, job: &Job, patience: Patience) -> Answer {
        let finding = match &job.task {
            Task::Move { game, seat: Seat::Computer(player), seed, .. } => {
                self.choose(game.position(), *player, *seed, patience)
            }
            Task::Move { .. } => Finding::Forfeit(words::NO_OUTSIDE_PLAYERS.into()),
            Task::Evaluate { game, me, minimax } => {
                Finding::Evaluation(advice::evaluation(game.position(), *me, *minimax, patience))
            }
            Task::Badges { game } => Finding::Badges(advice::badges(game.position(), patience)),
            Task::Hint { game, voice, aim } => {
                Finding::Hint(advice::hint(game.position(), aim.as_ref(), *voice, patience))
            }
            Task::Review { game, voice, learner } => {
                let verdicts = review(game, patience.limits_with_progress(REVIEW_WORK));
                Finding::Review(Review::new(game, &verdicts, *learner, *voice, patience))
            }
            Task::MakePuzzle { grade, seed } => {
                let make = |goal| puzzle(grade.rules(), goal, *seed, patience.limits());
                Finding::Puzzle(grade.aim().goal().and_then(make).map(Box::new))
            }
            Task::MarkTry { game, voice, aim } => {
                let remark = words::CANNOT_JUDGE.to_owned().into();
                let unmarked = Marked { marking: Marking::Wrong, remark, replies: Vec::new() };
                Finding::Marked(advice::marking(game, aim, *voice, patience).unwrap_or(unmarked))
            }
        };
        Answer { id: job.id, finding }
    }

    fn choose(
        &mut self,
        position: &Position,
        player: Player,
        seed: u64,
        patience: Patience,
    ) -> Finding {
        let slot = &mut self.computers[position.to_move().unwrap_or(Mark::X) as usize];
        slot.take_if(|(identity, _)| *identity != (player, seed));
        let (_, computer) =
            slot.get_or_insert_with(|| ((player, seed), Computer::new(player, seed)));
        match computer.choose(position, patience.limits()) {
            Ok(choice) => Finding::Move { cell: choice.cell(), score: choice.score() },
            Err(cause) => Finding::Forfeit(crate::seat::cannot_play(player, cause)),
        }
    }
}
