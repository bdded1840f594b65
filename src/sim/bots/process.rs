//! Starts a bot's program so that nothing of it outlives the game.

use std::io;
use std::process::Stdio;

use tokio::process::{Child, Command};

pub(super) struct BotProcess {
    pub child: Child,
    /// The child forgets it once it has been waited for.
    #[cfg(unix)]
    id: Option<u32>,
}

impl BotProcess {
    pub fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true);
        #[cfg(unix)]
        command.process_group(0);
        #[cfg(target_os = "linux")]
        // SAFETY: between fork and exec this only makes one system call, which allocates nothing.
        unsafe {
            command.pre_exec(
                || match libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL) {
                    0 => Ok(()),
                    _ => Err(io::Error::last_os_error()),
                },
            );
        }
        let child = command.spawn()?;
        Ok(Self {
            #[cfg(unix)]
            id: child.id(),
            child,
        })
    }
}

/// Its own children go too, as when the bot is a script that starts the real program.
#[cfg(unix)]
impl Drop for BotProcess {
    fn drop(&mut self) {
        if let Some(group) = self.id {
            // SAFETY: it takes no pointer, and the group is the one that `start` made.
            unsafe { libc::killpg(group as libc::pid_t, libc::SIGKILL) };
        }
    }
}
