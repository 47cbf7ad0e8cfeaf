//! How long a search may go on.

use noughts::{Limits, Progress};
use std::ops::ControlFlow;

/// Limits that end when `should_stop` says so. If it watches a deadline, as `is_timed` says, that
/// replaces the usual budget of work.
pub fn limits_until<'a>(
    is_timed: bool,
    mut should_stop: impl FnMut(Progress) -> bool + 'a,
) -> Limits<'a> {
    let limits = Limits::new().watch(move |progress| match should_stop(progress) {
        true => ControlFlow::Break(()),
        false => ControlFlow::Continue(()),
    });
    if is_timed { limits.work(u64::MAX) } else { limits }
}

/// How long the front end will wait for a job.
#[derive(Clone, Copy)]
pub struct Patience<'a> {
    pub should_stop: &'a dyn Fn() -> bool,
    /// A move has a deadline, which `should_stop` watches.
    pub is_timed: bool,
}

impl<'a> Patience<'a> {
    /// Every job gets its usual work.
    pub const FULL: Patience<'static> = Patience { should_stop: &|| false, is_timed: false };

    pub(crate) fn limits(self) -> Limits<'a> {
        limits_until(self.is_timed, move |_| (self.should_stop)())
    }
}
