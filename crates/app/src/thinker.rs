use crate::job::{Finding, Task};
use crate::{Answer, Job, Seat, words};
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

    fn limits(self) -> Limits<'a> {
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
                Finding::Evaluation(evaluate(game.position(), *me, *minimax))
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

fn evaluate(position: &Position, me: Option<Mark>, minimax: Option<Mark>) -> String {
    let choice = Computer::new(Player::Minimax, 0).choose(position, Limits::new());
    let (Some(mover), Some(score)) = (position.to_move(), choice.ok().and_then(|c| c.score()))
    else {
        return String::new();
    };
    let plies = position.empty_count() + 1 - score.unsigned_abs() as usize;
    let verdict = match score.signum() {
        0 => words::BEST_PLAY_DRAWS.into(),
        1 => words::wins_in(mover, Some(plies), me),
        _ => words::wins_in(mover.other(), Some(plies), me),
    };
    match minimax {
        Some(mark) => {
            let score = if mark == mover { score } else { -score };
            format!("{verdict} ({})", words::minimax_score(score, me.is_none().then_some(mark)))
        }
        None => verdict,
    }
}
