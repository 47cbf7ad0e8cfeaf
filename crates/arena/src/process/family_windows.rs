//! A program and all that it starts, as a job object.

use std::io;
use std::os::windows::{io::AsRawHandle, process::CommandExt};
use std::process::{Child, Command};
use win32job::{ExtendedLimitInfo, Job};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

/// Ctrl-C does not reach it, and it ends when it is dropped, or when we end in any way.
pub(super) struct Family {
    _job: Job,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<(Child, Family)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NEW_PROCESS_GROUP).spawn()?;
        // A program that has already ended cannot join, and need not.
        job.assign_process(child.as_raw_handle() as isize).ok();
        Ok((child, Family { _job: job }))
    }
}
