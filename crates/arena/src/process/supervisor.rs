//! Keeps track of the programs that are running, so that none outlives the arena.

use super::family::Family;
use std::collections::BTreeMap;
use std::io;
use std::process::{Child, Command};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Its clones share one list, so that a signal handler can hold one.
#[derive(Clone, Default)]
pub struct Supervisor(Arc<Mutex<BTreeMap<u32, Family>>>);

impl Supervisor {
    /// Ends every program, with all that they started. No other starts before `then` has returned,
    /// so a caller that exits there leaves none behind.
    pub fn end_all<T>(&self, then: impl FnOnce() -> T) -> T {
        let mut running = self.running();
        running.clear();
        then()
    }

    pub(crate) fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let mut running = self.running();
        let (child, family) = Family::start(command)?;
        running.insert(child.id(), family);
        Ok(child)
    }

    pub(crate) fn end(&self, child: &mut Child) {
        self.running().remove(&child.id());
        child.kill().ok();
        child.wait().ok();
    }

    fn running(&self) -> MutexGuard<'_, BTreeMap<u32, Family>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
