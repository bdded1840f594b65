//! Says what has gone wrong with a bot. Bots belong to the command line, so this is always English.

use super::text::quoted;
use crate::sim::bots::{BotError, BotFault, LateBot};

pub fn error(BotError { command, fault }: &BotError) -> String {
    match fault {
        BotFault::UnclosedQuote => {
            format!("the bot {command:?} cannot start: a quote in it is not closed")
        }
        BotFault::EmptyCommand => format!("the bot {command:?} cannot start: it names no program"),
        BotFault::CannotStart(cause) => format!("the bot {command:?} cannot start: {cause}"),
        BotFault::Exited(status) => {
            format!("the bot {command:?} has exited before the end ({status})")
        }
        BotFault::ClosedOutput => {
            format!("the bot {command:?} has exited, or closed its input or output, before the end")
        }
        BotFault::DoesNotRead => format!("the bot {command:?} does not read what it is sent"),
        BotFault::UnknownAnswer(line) => format!(
            "the bot {command:?} answered {}, which is none of U, D, L, R and a dot",
            quoted(line)
        ),
        BotFault::UnaskedAnswer => format!(
            "the bot {command:?} answers more often than it is asked: only a step takes an answer"
        ),
        BotFault::UnendedLine => format!("the bot {command:?} answers without ending its line"),
    }
}

pub fn late(LateBot { command }: &LateBot) -> String {
    format!("the bot {command:?} did not answer in time, so its snake went straight on")
}
