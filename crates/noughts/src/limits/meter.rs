//! Counts a search's work, and stops it at its limits.

use super::{Limits, Progress};

/// The caller's watcher is heard this often, which is every fraction of a millisecond.
const WATCH_INTERVAL: u64 = 256;

/// A search ran out of work, or was told to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stopped;

pub(crate) struct Meter<'a> {
    limits: Limits<'a>,
    spent: u64,
    /// Where the present part of the search must stop.
    ceiling: u64,
    next_check: u64,
    next_watch: u64,
    is_cancelled: bool,
}

impl<'a> Meter<'a> {
    /// `usual_work` applies if the caller has set no limit on work.
    pub fn new(limits: Limits<'a>, usual_work: u64) -> Meter<'a> {
        let ceiling = limits.work.unwrap_or(usual_work);
        Meter {
            limits,
            spent: 0,
            ceiling,
            next_check: 0,
            next_watch: WATCH_INTERVAL,
            is_cancelled: false,
        }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }

    pub fn remaining(&self) -> u64 {
        if self.is_cancelled { 0 } else { self.ceiling.saturating_sub(self.spent) }
    }

    pub fn memory(&self) -> usize {
        self.limits.memory
    }

    /// Pays for looking at one position, or for something that takes as long as `work` of them.
    #[inline]
    pub fn charge(&mut self, work: u64) -> Result<(), Stopped> {
        if self.spent >= self.next_check {
            self.check()?;
        }
        self.spent += work;
        Ok(())
    }

    /// Hears the watcher now, before something that is slow to set up.
    pub fn is_cancelled(&mut self) -> bool {
        self.next_watch = 0;
        self.check().is_err() && self.is_cancelled
    }

    #[cold]
    fn check(&mut self) -> Result<(), Stopped> {
        if self.spent >= self.next_watch && !self.is_cancelled {
            self.next_watch = self.spent + WATCH_INTERVAL;
            let progress = Progress { work: self.spent };
            self.is_cancelled =
                self.limits.watcher.as_mut().is_some_and(|hear| hear(progress).is_break());
        }
        if self.remaining() == 0 {
            return Err(Stopped);
        }
        self.next_check = self.next_watch.min(self.ceiling);
        Ok(())
    }

    /// Runs a part of the search that may use at most `work` of what remains.
    pub fn allowing<T>(&mut self, work: u64, part: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.ceiling;
        self.ceiling = outer.min(self.spent.saturating_add(work));
        self.next_check = 0;
        let outcome = part(self);
        self.ceiling = outer;
        outcome
    }
}
