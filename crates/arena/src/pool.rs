//! Tasks on several threads, with the results handed over one by one.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::{sync::mpsc, thread};

/// How many threads to work on, and when to give up.
#[derive(Clone, Copy)]
pub struct Pool<'a> {
    /// With none, the caller's thread does the work.
    pub jobs: usize,
    pub is_cancelled: &'a (dyn Fn() -> bool + Sync),
}

impl Pool<'_> {
    /// Does `work` for each task, until `hear` breaks or the pool is cancelled. Tasks in hand are
    /// then told, through their second argument, and what they return is still heard if it was the
    /// pool that was cancelled.
    pub fn run<T: Sync, R: Send, B>(
        self,
        tasks: &[T],
        work: impl Fn(&T, &dyn Fn() -> bool) -> R + Sync,
        mut hear: impl FnMut(R) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (next, is_over, work) = (AtomicUsize::new(0), AtomicBool::new(false), &work);
        let is_cancelled = &|| is_over.load(Relaxed) || (self.is_cancelled)();
        let results = || {
            let tasks = std::iter::from_fn(|| tasks.get(next.fetch_add(1, Relaxed)));
            tasks.take_while(|_| !is_cancelled()).map(|task| work(task, is_cancelled))
        };
        thread::scope(|scope| {
            let (tell, heard) = mpsc::sync_channel(self.jobs);
            for tell in vec![tell; self.jobs.min(tasks.len())] {
                // If the system has no more threads, fewer do the work; or in the end this one.
                thread::Builder::new()
                    .spawn_scoped(scope, move || {
                        results().try_for_each(|result| tell.send(result).ok())
                    })
                    .ok();
            }
            let outcome = heard.into_iter().chain(results()).try_for_each(&mut hear);
            is_over.store(true, Relaxed);
            outcome
        })
    }
}

/// The most games at once that the system's limits leave room for, and the limit that decides it.
#[cfg(unix)]
pub fn most_jobs() -> Option<(usize, &'static str)> {
    use rustix::process::{Resource, getrlimit};
    // What we need ourselves, and what each game needs: two programs of three streams, with more
    // while one starts; a thread's heap and a full table; a thread and two small process trees.
    let needs = [
        (Resource::Nofile, 16, 12, "open files"),
        (Resource::As, 160 << 20, 336 << 20, "memory"),
        (Resource::Nproc, 16, 6, "processes"),
    ];
    let room = |(resource, used, each, name): (_, u64, u64, _)| {
        Some((
            (getrlimit(resource).current?.saturating_sub(used) / each).clamp(1, 1 << 16) as usize,
            name,
        ))
    };
    needs.into_iter().filter_map(room).min()
}

#[cfg(not(unix))]
pub fn most_jobs() -> Option<(usize, &'static str)> {
    None
}
