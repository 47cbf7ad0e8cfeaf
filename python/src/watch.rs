//! Runs a long call without the interpreter's lock, until its time is up or Python wants it stopped.

use noughts::Limits;
use noughts::internal::limits_until;
use pyo3::prelude::*;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Each look for Ctrl-C has to wait for the lock.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub struct Watch {
    deadline: Option<Instant>,
    state: Arc<Mutex<State>>,
}

struct State {
    last_look: Instant,
    raised: Option<PyErr>,
}

impl Watch {
    pub fn new(time: Option<Duration>) -> Watch {
        let now = Instant::now();
        let state = Arc::new(Mutex::new(State { last_look: now, raised: None }));
        Watch { deadline: time.map(|time| now + time), state }
    }

    /// An exception that stopped the work is raised in place of its result.
    pub fn run<T: Send>(&self, py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
        let outcome = py.detach(work);
        self.state().raised.take().map_or(Ok(outcome), Err)
    }

    pub fn stop_with(&self, exception: PyErr) {
        self.state().raised.get_or_insert(exception);
    }

    pub fn should_stop(&self) -> bool {
        let (now, mut state) = (Instant::now(), self.state());
        if state.raised.is_none() && now > state.last_look + BETWEEN_LOOKS {
            state.last_look = now;
            state.raised = Python::try_attach(|py| py.check_signals().err()).flatten();
        }
        state.raised.is_some() || self.deadline.is_some_and(|deadline| now >= deadline)
    }

    /// A time limit replaces a search's usual work.
    pub fn limits(&self) -> Limits<'_> {
        limits_until(self.deadline.is_some(), |_| self.should_stop())
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
