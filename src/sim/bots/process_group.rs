//! A Unix process group that dies with the game, however the game ends.
//!
//! A game that is killed by a signal runs no `Drop`. So the group is led by a watchdog: a tiny
//! shell that reads from a pipe to which the game never writes. The system closes that pipe when
//! the game dies, and the watchdog then kills its whole group.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

/// The trap keeps the watchdog alive if a bot signals its own group. `kill 0` means that group.
const WATCHDOG_SCRIPT: &str = "trap '' HUP INT TERM; read -r line; kill -KILL 0";

pub(super) struct ProcessGroup {
    watchdog: Child,
}

impl ProcessGroup {
    pub fn new() -> io::Result<Self> {
        let watchdog = Command::new("/bin/sh")
            .args(["-c", WATCHDOG_SCRIPT])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            // The number 0 asks for a new group, which takes its leader's id.
            .process_group(0)
            .spawn()?;
        Ok(Self { watchdog })
    }

    pub fn spawn(
        &self,
        command: &mut tokio::process::Command,
    ) -> io::Result<tokio::process::Child> {
        command.process_group(self.id()).spawn()
    }

    fn id(&self) -> i32 {
        self.watchdog.id() as i32
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // SAFETY: the call takes no pointer. The id is still this group's, because the system
        // does not reuse it until the watchdog has been waited for.
        unsafe { libc::killpg(self.id(), libc::SIGKILL) };
        // Waiting only frees the dead watchdog's place in the system's table of processes.
        let _ = self.watchdog.wait();
    }
}
