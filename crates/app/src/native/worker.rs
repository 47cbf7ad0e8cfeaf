//! A thread that does one job at a time, and drops it as soon as another is wanted.

use crate::{Answer, Job, NoMove, Patience, Seat, Thinker};
use noughts::{Cell, Game};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// No job has this number.
const NO_JOB: u64 = 0;

/// Runs the programs behind outside players.
pub trait BotRunner: Send {
    fn choose(
        &mut self,
        seat: &Seat,
        game: &Game,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Cell, NoMove>;
}

/// How the thread goes about its jobs.
pub(super) struct WorkerOptions {
    pub time_per_move: Option<Duration>,
    pub is_paced: bool,
    pub bots: Option<Box<dyn BotRunner>>,
}

pub(super) struct Worker {
    jobs: mpsc::Sender<Job>,
    pub answers: mpsc::Receiver<Answer>,
    wanted: Arc<AtomicU64>,
    thread: JoinHandle<()>,
}

impl Worker {
    pub fn start(mut options: WorkerOptions, wake: Box<dyn Fn() + Send>) -> Worker {
        let (jobs, inbox) = mpsc::channel::<Job>();
        let (outbox, answers) = mpsc::channel();
        let wanted = Arc::new(AtomicU64::new(NO_JOB));
        let still_wanted = Arc::clone(&wanted);
        let thread = thread::spawn(move || {
            let mut thinker = Thinker::default();
            for job in inbox {
                let cancelled = || still_wanted.load(Relaxed) != job.id;
                if !cancelled() {
                    let tell = |answer| _ = outbox.send(answer).map(|()| wake());
                    let on_progress = |percent| tell(job.progress(percent));
                    let attempt = AssertUnwindSafe(|| {
                        work(&job, &mut thinker, &mut options, &cancelled, &on_progress)
                    });
                    tell(
                        catch_unwind(attempt)
                            .unwrap_or_else(|_| job.failure("a fault in the program")),
                    );
                }
            }
        });
        Worker { jobs, answers, wanted, thread }
    }

    /// Makes this the job in hand, unless it already is.
    pub fn want(&self, job: Option<&Job>) {
        let id = job.map_or(NO_JOB, |job| job.id);
        if self.wanted.swap(id, Relaxed) != id {
            if let Some(job) = job {
                self.jobs.send(job.clone()).ok();
            }
            self.thread.thread().unpark();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.want(None);
    }
}

fn work(
    job: &Job,
    thinker: &mut Thinker,
    options: &mut WorkerOptions,
    cancelled: &dyn Fn() -> bool,
    on_progress: &dyn Fn(u8),
) -> Answer {
    let start = Instant::now();
    let time = options.time_per_move.filter(|_| job.is_move());
    let should_stop = || cancelled() || time.is_some_and(|time| start.elapsed() >= time);
    let answer = match (job.outside_turn(), &mut options.bots) {
        (Some((seat, game)), Some(bots)) => job.outside_answer(bots.choose(seat, game, cancelled)),
        _ => thinker.think(
            job,
            Patience { should_stop: &should_stop, is_timed: time.is_some(), on_progress },
        ),
    };
    let pace = Duration::from_millis(if options.is_paced { job.pace_ms } else { 0 });
    while let Some(rest) = pace.checked_sub(start.elapsed()).filter(|_| !cancelled()) {
        thread::park_timeout(rest);
    }
    answer
}
