//! The thinking that a session wants, and what it does with the answers.

use super::Session;
use crate::job::{Finding, Task};
use crate::{Answer, Job, Seat};
use noughts::{Mark, Player};

const REPLY_PACE_MS: u64 = 400;
const WATCHING_PACE_MS: u64 = 900;

impl Session {
    /// The thinking that is wanted now. Any other job may be dropped.
    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// Takes the answer to the present job, and drops any other.
    pub fn answer(&mut self, answer: Answer) {
        // The job may have been overtaken by a move in another tab.
        if self.follow_shelf() {
            self.update_job();
        }
        let Some(job) = self.job.take_if(|job| job.id == answer.id) else { return };
        match answer.finding {
            Finding::Progress(percent) => {
                (self.job, self.about_position.coaching.review_progress) =
                    (Some(job), Some(percent));
                return;
            }
            Finding::Move { cell, score } => match self.put(cell) {
                Ok(()) => self.about_position.score = score,
                Err(refusal) => self.forfeit(refusal.0),
            },
            Finding::Forfeit(reason) => self.forfeit(reason),
            Finding::Failure(why) => self.about_position.failure = Some(why),
            Finding::Evaluation(text) => self.about_position.evaluation = Some(text),
            Finding::Badges(badges) => self.about_position.coaching.badges = Some(badges),
            Finding::Hint(hint) => self.about_position.coaching.hint = Some(hint),
            Finding::Review(review) => _ = self.show_review(review),
            Finding::Puzzle(found) => self.set_puzzle(found),
            Finding::Marked(marked) => self.mark_try(marked),
        }
        self.settle();
    }

    /// Keeps the present job if it is still the one wanted, so that its thinking is not wasted.
    pub(super) fn update_job(&mut self) {
        let task = self.puzzle_task().or_else(|| self.coaching_task()).or_else(|| self.game_task());
        let task = task.filter(|_| self.about_position.failure.is_none());
        if task.as_ref() == self.job.as_ref().map(|job| &job.task) {
            return;
        }
        self.jobs_issued += 1;
        self.job = task.map(|task| {
            let pace_ms = match task {
                Task::Move { .. } if self.me().is_none() => WATCHING_PACE_MS,
                Task::Move { .. } | Task::MarkTry { .. } => REPLY_PACE_MS,
                _ => 0,
            };
            Job { id: self.jobs_issued, pace_ms, task }
        });
    }

    fn game_task(&self) -> Option<Task> {
        let (playing, mark) = (self.playing()?, self.to_move()?);
        let computer_moves = !playing.seat(mark).is_human() && !self.computer_waits();
        let someone_waits = computer_moves && playing.people() > 0;
        let lacks_evaluation = self.settings.shows_evaluation
            && self.may_be_helped()
            && !self.has_review()
            && self.about_position.evaluation.is_none()
            && !self.game.moves().is_empty();
        let game = self.game.clone();
        if lacks_evaluation && !someone_waits {
            let is_minimax = |&mark: &Mark| *playing.seat(mark) == Seat::Computer(Player::Minimax);
            let minimax = Mark::BOTH.into_iter().find(is_minimax);
            return Some(Task::Evaluate { game, me: self.me(), minimax });
        }
        let (seat, seed) = (playing.seat(mark).clone(), self.setup.seed.wrapping_add(mark as u64));
        computer_moves.then_some(Task::Move { game, seat, seed })
    }
}
