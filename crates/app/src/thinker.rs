use crate::advice::{self, Review};
use crate::job::{Finding, Task};
use crate::{Answer, Job, Patience, Seat, message};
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
            Task::Move { .. } => Finding::Forfeit(message!("no-outside-players").to_string()),
            Task::Evaluate { game, minimax } => {
                Finding::Evaluation(advice::evaluation(game.position(), *minimax, patience))
            }
            Task::Values { game } => Finding::Values(advice::values(game.position(), patience)),
            Task::Analyse { game, round } => {
                Finding::Lines(advice::lines(game.position(), *round, patience))
            }
            Task::Hint { game, aim } => {
                Finding::Hint(advice::hint(game.position(), aim.as_ref(), patience))
            }
            Task::Review { game, learner } => {
                let verdicts = review(game, patience.limits_with_progress(REVIEW_WORK));
                Finding::Review(Review::new(game, &verdicts, *learner, patience))
            }
            Task::MakePuzzle { grade, seed } => {
                let make = |goal| puzzle(grade.rules(), goal, *seed, patience.limits());
                Finding::Puzzle(grade.aim().goal().and_then(make).map(Box::new))
            }
            Task::MarkTry { game, aim } => Finding::Marked(advice::marking(game, aim, patience)),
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
