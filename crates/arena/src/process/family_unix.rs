//! A program and all that it starts, as a process group.

use rustix::process::{Pid, Signal, kill_process_group};
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

/// Ctrl-C does not reach it, and it ends when it is dropped.
pub(super) struct Family(Pid);

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Family)> {
        let child = command.process_group(0).spawn()?;
        let family = Family(Pid::from_child(&child));
        Ok((child, family))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        kill_process_group(self.0, Signal::KILL).ok();
    }
}
