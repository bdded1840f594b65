//! What can go wrong with a bot. `words::bots` puts these into English.

use std::io;
use std::process::ExitStatus;

/// A fault, and the bot that has it.
#[derive(Debug)]
pub struct BotError {
    /// The bot's command, as it was given.
    pub command: String,
    pub fault: BotFault,
}

#[derive(Debug)]
pub enum BotFault {
    UnclosedQuote,
    EmptyCommand,
    CannotStart(io::Error),
    Exited(ExitStatus),
    /// The bot has closed its output, and has not been seen to exit.
    ClosedOutput,
    /// The bot has left too much of its input unread.
    DoesNotRead,
    /// The bot has answered with this line, which is no move.
    UnknownAnswer(String),
    UnaskedAnswer,
    UnendedLine,
}

/// A warning that a step has been played without a bot's answer.
pub struct LateBot {
    /// The bot's command, as it was given.
    pub command: String,
}
