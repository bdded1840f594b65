//! A group of Windows processes that dies with the game, however the game ends.
//!
//! Windows calls such a group a *job*. The children of its processes belong to it too, and all are
//! killed when the last handle to the job closes. The system closes it if the game dies.

use std::io;

use tokio::process::{Child, Command};
use win32job::{ExtendedLimitInfo, Job};

pub(super) struct ProcessGroup(Job);

impl ProcessGroup {
    pub fn new() -> io::Result<Self> {
        let mut limits = ExtendedLimitInfo::new();
        limits.limit_kill_on_job_close();
        Ok(Self(Job::create_with_limit_info(&limits)?))
    }

    pub fn spawn(&self, command: &mut Command) -> io::Result<Child> {
        let child = command.spawn()?;
        if let Some(handle) = child.raw_handle() {
            self.0.assign_process(handle as isize)?;
        }
        Ok(child)
    }
}
