//! Numbers the thinking that the screens want, so that no stale answer reaches them.

use crate::job::{Failure, Finding, Task};
use crate::view::Action;
use crate::{Answer, Command, Job, Language, View, say, words};

const REPLY_PACE_MS: u64 = 400;
const WATCHING_PACE_MS: u64 = 900;

#[derive(Default)]
pub struct Jobs {
    wanted: Option<Job>,
    /// Why that one failed. It is not tried again until a person asks.
    failure: Option<Failure>,
    issued: u64,
}

impl Jobs {
    pub fn in_hand(&self) -> Option<&Job> {
        self.wanted.as_ref().filter(|_| self.failure.is_none())
    }

    /// Keeps the present job if it is still the one wanted, so that its thinking is not wasted.
    pub fn want(&mut self, task: Option<Task>) {
        if task.as_ref() == self.wanted.as_ref().map(|job| &job.task) {
            return;
        }
        (self.issued, self.failure) = (self.issued + 1, None);
        self.wanted = task.map(|task| {
            let pace_ms = match task {
                Task::Move { is_watched: true, .. } => WATCHING_PACE_MS,
                Task::Move { .. } | Task::MarkTry { .. } => REPLY_PACE_MS,
                _ => 0,
            };
            Job { id: self.issued, pace_ms, task }
        });
    }

    /// What the screen should hear of an answer.
    pub fn take(&mut self, answer: Answer) -> Option<Finding> {
        self.in_hand().filter(|job| job.id == answer.id)?;
        match answer.finding {
            Finding::Progress(_) => {}
            Finding::Failure(why) => {
                self.failure = Some(why);
                return None;
            }
            _ => self.wanted = None,
        }
        Some(answer.finding)
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    pub fn forget_failure(&mut self) {
        (self.wanted, self.failure) = (None, None);
    }

    pub fn shown_on(&self, mut view: View, language: Language) -> View {
        view.is_thinking = self.in_hand().is_some_and(Job::is_awaited);
        if let Some((failure, [_, first, second, _])) =
            self.failure.clone().zip(view.actions.as_mut_array())
        {
            first.is_enabled &= first.command != Command::Retry;
            *second = Action::retry(language).suggested(true);
            view.coach = match failure {
                Failure::Fault(why) => {
                    say!(language, "could-not-think", why = words::printable(&why))
                }
                Failure::BotNotSetUp => say!(language, "bot-not-set-up"),
            };
            if self.wanted.as_ref().is_some_and(Job::is_move) {
                (view.status, view.detail) = (say!(language, "stuck"), String::new());
            }
        }
        view
    }
}
