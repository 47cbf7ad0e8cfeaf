//! Someone else's program, kept at arm's length: whatever it does, we neither wait for it beyond a
//! deadline nor hold more than a little of its output, and it ends when we say so.

#[cfg_attr(unix, path = "family_unix.rs")]
#[cfg_attr(windows, path = "family_windows.rs")]
mod family;
#[cfg_attr(unix, path = "streams_unix.rs")]
#[cfg_attr(not(unix), path = "streams_threads.rs")]
mod streams;
mod supervisor;

pub use supervisor::Supervisor;

use crate::Fault;
use noughts::internal::printable;
use std::process::{Child, Command};
use std::time::{Duration, Instant};
use streams::Streams;

const ERROR_TAIL_BYTES: usize = 400;
/// How long a program that is ending is given to finish saying why.
const LAST_WORDS: Duration = Duration::from_millis(200);
/// Time is counted in slices. One that takes far longer than this means that we were suspended or
/// starved, which is not the program's fault, so the excess is not counted.
const SLICE: Duration = Duration::from_millis(10);
const LONGEST_SLICE: Duration = Duration::from_millis(30);

/// The most that a program may write: in one line, and to its standard error in all.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub line: usize,
    pub errors: usize,
}

/// What has come from a program and is not yet used.
#[derive(Default)]
struct Received {
    output: Vec<u8>,
    is_output_closed: bool,
    error_tail: Vec<u8>,
    error_bytes: usize,
    are_errors_closed: bool,
}

impl Received {
    /// Nothing means that the stream has ended.
    fn add(&mut self, is_error: bool, bytes: &[u8]) {
        if is_error {
            self.error_tail.extend_from_slice(bytes);
            self.error_tail.drain(..self.error_tail.len().saturating_sub(ERROR_TAIL_BYTES));
            self.error_bytes = self.error_bytes.saturating_add(bytes.len());
            self.are_errors_closed |= bytes.is_empty();
        } else {
            self.output.extend_from_slice(bytes);
            self.is_output_closed |= bytes.is_empty();
        }
    }

    /// The next line that is not blank. It may end in CR, LF or both, or with the output.
    fn take_line(&mut self, limit: usize) -> Result<Option<String>, Fault> {
        self.output.drain(..self.output.len() - self.output.trim_ascii_start().len());
        let end = self.output.iter().position(|byte| matches!(byte, b'\r' | b'\n'));
        if end.unwrap_or(self.output.len()) > limit {
            return Err(Fault::Flooded("output"));
        }
        let end =
            end.or((self.is_output_closed && !self.output.is_empty()).then_some(self.output.len()));
        Ok(end.map(|end| String::from_utf8_lossy(self.output.drain(..end).as_slice()).into()))
    }
}

pub(crate) struct Process {
    child: Child,
    supervisor: Supervisor,
    streams: Streams,
    received: Received,
    quota: Quota,
}

impl Process {
    pub fn start(
        command: Command,
        quota: Quota,
        supervisor: &Supervisor,
    ) -> std::io::Result<Process> {
        let (child, streams) = Streams::spawn(command, supervisor)?;
        Ok(Process {
            child,
            supervisor: supervisor.clone(),
            streams,
            received: Received::default(),
            quota,
        })
    }

    /// If the program has closed its input, its silence or its exit will tell.
    pub fn send(&mut self, text: &str) {
        self.streams.send(text.as_bytes());
    }

    /// The next line, or `None` once `time_left` has run out.
    pub fn line(
        &mut self,
        time_left: &mut Duration,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<String>, Fault> {
        let mut failure = None;
        loop {
            if is_cancelled() {
                return Err(Fault::Cancelled);
            }
            if let Some(line) = self.received.take_line(self.quota.line)? {
                return Ok(Some(line));
            }
            if self.received.error_bytes > self.quota.errors {
                return Err(Fault::Flooded("error"));
            }
            if self.received.is_output_closed {
                self.wait_until(|process| process.has_exited());
                return Err(self.exit_fault().unwrap_or(Fault::ClosedOutput));
            }
            if time_left.is_zero() || failure.is_some() {
                return self.exit_fault().map_or(Ok(None), Err);
            }
            // A child of its own may keep its output open. After a clean exit that may yet answer.
            failure = self.child.try_wait().ok().flatten().filter(|status| !status.success());
            let start = Instant::now();
            self.streams.wait(SLICE.min(*time_left), &mut self.received);
            *time_left = time_left.saturating_sub(start.elapsed().min(LONGEST_SLICE));
        }
    }

    fn exit_fault(&mut self) -> Option<Fault> {
        self.child.try_wait().ok().flatten().map(Fault::Exited)
    }

    fn has_exited(&mut self) -> bool {
        self.exit_fault().is_some()
    }

    fn wait_until(&mut self, is_done: impl Fn(&mut Process) -> bool) {
        let start = Instant::now();
        while !is_done(self) && start.elapsed() < LAST_WORDS {
            self.streams.wait(Duration::from_millis(1), &mut self.received);
            self.received.output.clear();
        }
    }

    /// Tells the program to end, and gives it a moment to.
    pub fn dismiss(&mut self, farewell: &str) {
        self.send(farewell);
        self.wait_until(Process::has_exited);
    }

    /// Ends the program, and returns the end of its standard error as one harmless line.
    pub fn last_words(&mut self) -> String {
        self.supervisor.end(&mut self.child);
        self.wait_until(|process| process.received.are_errors_closed);
        let tail = String::from_utf8_lossy(&self.received.error_tail);
        let lines = tail.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric));
        printable(&lines.collect::<Vec<_>>().join(" | "))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.supervisor.end(&mut self.child);
    }
}
