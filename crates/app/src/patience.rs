//! How long a search may go on.

use noughts::Limits;
use noughts::internal::limits_until;

/// How long the front end will wait for a job.
#[derive(Clone, Copy)]
pub struct Patience<'a> {
    pub should_stop: &'a dyn Fn() -> bool,
    /// A move has a deadline, which `should_stop` watches.
    pub is_timed: bool,
    /// Hears what percentage of a long job is done.
    pub on_progress: &'a dyn Fn(u8),
}

impl<'a> Patience<'a> {
    /// Every job gets its usual work.
    pub const FULL: Patience<'static> =
        Patience { should_stop: &|| false, is_timed: false, on_progress: &|_| () };

    pub(crate) fn limits(self) -> Limits<'a> {
        limits_until(self.is_timed, move |_| (self.should_stop)())
    }

    /// For a job that may take minutes. It is heard from every few seconds.
    pub(crate) fn limits_with_signs_of_life(self) -> Limits<'a> {
        let mut told = 0;
        limits_until(false, move |progress| {
            if std::mem::replace(&mut told, progress.work() >> 20) != told {
                (self.on_progress)(0);
            }
            (self.should_stop)()
        })
    }

    /// For a job that is done after about so much work.
    pub(crate) fn limits_with_progress(self, work: u64) -> Limits<'a> {
        let mut told = 0;
        limits_until(self.is_timed, move |progress| {
            let percent = (progress.work() * 20 / work).min(19) as u8 * 5;
            if std::mem::replace(&mut told, percent) != percent {
                (self.on_progress)(percent);
            }
            (self.should_stop)()
        })
    }
}
