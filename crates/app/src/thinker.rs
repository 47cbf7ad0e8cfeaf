use crate::job::{Finding, Marking, Task};
use crate::{Answer, Job, Seat, advice, words};
use noughts::coach::puzzle;
use noughts::{Computer, Limits, Mark, Player, Position};
use std::ops::ControlFlow;

/// How long the front end will wait for a job.
#[derive(Clone, Copy)]
pub struct Patience<'a> {
    pub should_stop: &'a dyn Fn() -> bool,
    /// A move has a deadline, which `should_stop` watches, in place of its budget of work.
    pub is_timed: bool,
}

impl<'a> Patience<'a> {
    /// Every job gets its usual work.
    pub const FULL: Patience<'static> = Patience { should_stop: &|| false, is_timed: false };

    pub(crate) fn limits(self) -> Limits<'a> {
        let limits = Limits::new().watch(move |_| match (self.should_stop)() {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        });
        if self.is_timed { limits.work(u64::MAX) } else { limits }
    }
}

/// Does jobs. It keeps each side's computer from one move to the next.
#[derive(Default)]
pub struct Thinker {
    computers: [Option<((Player, u64), Computer)>; 2],
}

impl Thinker {
    pub fn think(&mut self, job: &Job, patience: Patience) -> Answer {
        let finding = match &job.task {
            Task::Move { game, seat: Seat::Computer(player), seed } => {
                self.choose(game.position(), *player, *seed, patience)
            }
            Task::Move { .. } => Finding::Forfeit(words::NO_OUTSIDE_PLAYERS.into()),
            Task::Evaluate { game, me, minimax } => {
                Finding::Evaluation(advice::evaluation(game.position(), *me, *minimax, patience))
            }
            Task::Badges { game } => Finding::Badges(advice::badges(game.position(), patience)),
            Task::Hint { game, voice, puzzle } => {
                let goal = puzzle.map(|(grade, moves_made)| grade.goal_after(moves_made));
                Finding::Hint(
                    advice::hint(game.position(), goal, *voice, patience).unwrap_or_default(),
                )
            }
            Task::Review { game, voice, learner } => {
                Finding::Lesson(advice::lesson(game, *learner, *voice, patience))
            }
            Task::MakePuzzle { grade, seed } => {
                Finding::Puzzle(puzzle(grade.rules(), grade.goal(), *seed, patience.limits()))
            }
            Task::MarkTry { game, voice, puzzle: (grade, moves_made) } => {
                let text = words::CANNOT_JUDGE.into();
                let unmarked =
                    Finding::Marked { marking: Marking::Wrong, replies: Vec::new(), text };
                advice::marking(game, grade.goal_after(*moves_made), *voice, patience)
                    .unwrap_or(unmarked)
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
            Err(cause) => Finding::Forfeit(words::cannot_play(player, cause)),
        }
    }
}
