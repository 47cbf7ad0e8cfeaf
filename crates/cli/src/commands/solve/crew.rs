//! Threads that work through the parts of a proof.

use super::folder::Folder;
use crate::output::progress_line;
use crate::proving::{PROGRESS_INTERVAL, QUIET_START};
use noughts::internal::{Fate, Part, PartSolver, Plan, limits_until};
use noughts::{Mark, Position};
use noughts_app::native::files::FileError;
use noughts_report::text::grouped;
use std::collections::HashMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::{thread, time::Instant};

/// After so much work, a thread reports it and asks whether its part is still wanted.
const WORK_BETWEEN_REPORTS: u64 = 1 << 15;
/// As much as the main thread has, since a search can be as deep as the board is large.
const STACK_BYTES: usize = 8 << 20;

pub struct Crew<'a> {
    pub start: &'a Position,
    /// Without one, the parts have no certificates.
    pub folder: Option<&'a Folder>,
    /// For each thread.
    pub memory: usize,
    pub is_over: &'a (dyn Fn() -> bool + Sync),
}

struct State {
    plan: Plan,
    in_hand: Vec<Part>,
    /// Where no certificate is wanted, a part need not be done if its twin has been.
    answers: HashMap<(Mark, Position), Fate>,
    work: u64,
    failure: Option<FileError>,
}

struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wait<'a>(&self, state: MutexGuard<'a, State>) -> MutexGuard<'a, State> {
        self.changed
            .wait_timeout(state, PROGRESS_INTERVAL)
            .unwrap_or_else(PoisonError::into_inner)
            .0
    }
}

/// More parts are to come whenever one is split.
pub fn progress(plan: &Plan) -> String {
    let [done, open] = [plan.done(), plan.wanted().count()].map(|count| grouped(count as u64));
    format!("parts done: {done}; left: at least {open}")
}

impl Crew<'_> {
    /// The plan as far as it got, and the work that was done.
    pub fn work_through(&self, plan: Plan, threads: u16) -> anyhow::Result<(Plan, u64)> {
        let (in_hand, answers) = Default::default();
        let state = Mutex::new(State { plan, in_hand, answers, work: 0, failure: None });
        let shared = Shared { state, changed: Condvar::new() };
        thread::scope(|scope| {
            let builder = || thread::Builder::new().stack_size(STACK_BYTES);
            let spawn = |_| builder().spawn_scoped(scope, || self.work(&shared));
            // If the system refuses some threads, the others do their share.
            let mut threads = (0..threads).map(spawn);
            threads.next().transpose()?;
            threads.take_while(Result::is_ok).for_each(drop);
            self.show_progress(&shared);
            anyhow::Ok(())
        })?;
        let state = shared.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        state.failure.map_or(Ok((state.plan, state.work)), |failure| Err(failure.into()))
    }

    fn goes_on(&self, state: &State) -> bool {
        state.failure.is_none() && !(self.is_over)() && state.plan.wanted().next().is_some()
    }

    fn show_progress(&self, shared: &Shared) {
        let (started, mut line, mut state) = (Instant::now(), None, shared.lock());
        while self.goes_on(&state) {
            if started.elapsed() >= QUIET_START {
                let (parts, seconds) = (progress(&state.plan), started.elapsed().as_secs());
                let text =
                    format!("Proving: {} nodes in {seconds} s; {parts}", grouped(state.work));
                line.get_or_insert_with(progress_line).set_message(text);
            }
            state = shared.wait(state);
        }
    }

    fn take_part(&self, shared: &Shared) -> Option<Part> {
        let mut state = shared.lock();
        while self.goes_on(&state) {
            let free = state.plan.wanted().find(|part| !state.in_hand.contains(part)).cloned();
            match free {
                None => state = shared.wait(state),
                Some(part)
                    if let Some(known) = state.answers.get(&part.question(self.start)).cloned() =>
                {
                    self.record(&mut state, &part, known)
                }
                Some(part) => {
                    state.in_hand.push(part.clone());
                    return Some(part);
                }
            }
        }
        shared.changed.notify_all();
        None
    }

    fn record(&self, state: &mut State, part: &Part, outcome: Fate) {
        state.plan.record(part, &outcome, &mut |part| self.folder?.outcome(part));
        // The moves of an attack do not fit a twin that is turned.
        if self.folder.is_none() && !matches!(outcome, Fate::Attack(_)) {
            state.answers.insert(part.question(self.start), outcome);
        }
    }

    fn work(&self, shared: &Shared) {
        let mut solver = PartSolver::new(self.start, self.memory);
        while let Some(part) = self.take_part(shared) {
            let mut reported = 0;
            let limits = limits_until(false, |progress| {
                if progress.work() < reported + WORK_BETWEEN_REPORTS {
                    return (self.is_over)();
                }
                let mut state = shared.lock();
                state.work += progress.work() - std::mem::replace(&mut reported, progress.work());
                !self.goes_on(&state) || state.plan.wanted().all(|wanted| *wanted != part)
            });
            let attempt = solver.attempt(&part, self.folder.is_some(), limits);
            let kept = self.folder.map_or(Ok(()), |folder| folder.keep(&part, &attempt));
            let mut state = shared.lock();
            state.work += attempt.work - reported;
            state.in_hand.retain(|other| *other != part);
            match (kept, attempt.outcome) {
                (Err(failure), _) => state.failure = Some(failure),
                (_, None) => {}
                (_, Some(outcome)) => self.record(&mut state, &part, outcome),
            }
            shared.changed.notify_all();
        }
    }
}
