//! Ctrl-C and its relatives, turned into an ordinary call on a thread of their own.

use noughts_app::native::files::exit_between_writes;
use noughts_arena::Supervisor;
use std::sync::{Arc, OnceLock};
use std::{io, time::Duration};

/// The exit status after Ctrl-C.
pub const INTERRUPTED: u8 = 130;

/// Calls `handler` with the fitting exit status whenever the program is asked to end.
#[cfg(unix)]
pub fn on_end(mut handler: impl FnMut(u8) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    // A shell starts background jobs with the others ignored, and scripts still stop those by them.
    let hang_up = (!ignores_hang_ups()).then_some(SIGHUP);
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM].into_iter().chain(hang_up))?;
    std::thread::spawn(move || signals.forever().for_each(|signal| handler(128 + signal as u8)));
    Ok(())
}

/// As under `nohup`. Safe Rust cannot ask, but Linux tells, and elsewhere a child inherits it.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    match status.lines().find_map(|line| line.strip_prefix("SigIgn:")) {
        Some(mask) => u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask & 1 == 1),
        None => {
            let child = std::process::Command::new("sh").args(["-c", "kill -HUP $$"]).status();
            child.is_ok_and(|status| status.success())
        }
    }
}

#[cfg(not(unix))]
pub fn on_end(mut handler: impl FnMut(u8) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handler(INTERRUPTED)).map_err(io::Error::other)
}

/// Ends the program at once when asked to. Nothing is lost: files are written move by move.
pub fn exit_on_end(supervisor: &Supervisor) -> io::Result<()> {
    let supervisor = supervisor.clone();
    on_end(move |status| supervisor.end_all(|| exit_between_writes(status)))
}

/// Calls `handler` in place of stopping when the program is suspended from outside.
#[cfg(unix)]
pub fn on_suspend(handler: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTSTP])?;
    std::thread::spawn(move || signals.forever().for_each(|_| handler()));
    Ok(())
}

#[cfg(not(unix))]
pub fn on_suspend(_handler: impl Fn() + Send + 'static) -> io::Result<()> {
    Ok(())
}

/// Does what Ctrl-Z does, where there is such a thing.
pub fn stop_until_continued() {
    // The whole group stops, or a parent such as a shell script would keep the shell waiting.
    #[cfg(unix)]
    rustix::process::kill_current_process_group(rustix::process::Signal::STOP).ok();
}

/// Lets a search notice Ctrl-C, so that it can print what it knows before the program ends.
pub struct Interruption(Arc<OnceLock<u8>>);

impl Interruption {
    pub fn watch(supervisor: &Supervisor) -> io::Result<Interruption> {
        Interruption::wait_for(Duration::from_secs(1), supervisor)
    }

    /// Many games take longer to wind down. A limit on the size of files is an error, as a full disk is.
    pub fn watch_games(supervisor: &Supervisor) -> io::Result<Interruption> {
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        Interruption::wait_for(Duration::from_secs(8), supervisor)
    }

    fn wait_for(patience: Duration, supervisor: &Supervisor) -> io::Result<Interruption> {
        let supervisor = supervisor.clone();
        let status = Arc::new(OnceLock::new());
        let noticed = Arc::clone(&status);
        on_end(move |status| {
            noticed.get_or_init(|| status);
            // If that is not enough, the program was waiting for input and has nothing to print.
            std::thread::sleep(patience);
            supervisor.end_all(|| exit_between_writes(status))
        })?;
        Ok(Interruption(status))
    }

    /// The status to exit with, once the program has been asked to end.
    pub fn status(&self) -> Option<u8> {
        self.0.get().copied()
    }
}
