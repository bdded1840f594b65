//! Starts a bot's program so that nothing of it outlives the game.

use std::io;
use std::process::Stdio;

use tokio::process::{Child, Command};

use super::process_group::ProcessGroup;

/// A running program, which is killed when this is dropped.
pub(super) struct BotProcess {
    pub child: Child,
    /// The group takes the bot's own children with it, as when the bot is a script that starts the
    /// real program.
    _group: ProcessGroup,
}

impl BotProcess {
    pub fn start(program: &str, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .kill_on_drop(true);
        let group = ProcessGroup::new()?;
        Ok(Self {
            child: group.spawn(&mut command)?,
            _group: group,
        })
    }
}
