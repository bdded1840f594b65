//! One bot: a process and the conversation with it. A bot can never make the game wait for longer
//! than it was given.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::command_words::{Backslash, command_words};
use super::conversation::Conversation;
use super::error::{BotError, BotFault};
use super::process::BotProcess;

/// A bot has this long to exit by itself once its input is closed.
const TIME_TO_EXIT: Duration = Duration::from_secs(1);
/// A bot's last output and the news of its exit arrive at most about this far apart.
const EXIT_LAG: Duration = Duration::from_millis(50);

pub(super) struct Bot {
    /// The command as it was given, which names the bot in messages.
    pub command: String,
    pub conversation: Conversation,
    /// How many steps have been played without the bot's answer, in all games so far.
    pub late_answers: u64,
    process: BotProcess,
}

impl Bot {
    /// Starts the bot's program. This must be called inside a Tokio runtime.
    pub fn start(command: &str) -> Result<Self, BotError> {
        let mut process = start_process(command).map_err(|fault| BotError {
            command: command.to_owned(),
            fault,
        })?;
        let input = process.child.stdin.take().expect("the input is piped");
        let output = process.child.stdout.take().expect("the output is piped");
        Ok(Self {
            command: command.to_owned(),
            conversation: Conversation::new(input, output),
            late_answers: 0,
            process,
        })
    }

    /// Waits until the bot owes no answer, or for `patience` at most. Being late is no error.
    pub async fn listen(&mut self, patience: Duration) -> Result<(), BotError> {
        let fault = match timeout(patience, self.exchange_unless_exited()).await {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(BotFault::ClosedOutput)) => self.why_output_closed().await,
            Ok(Err(fault)) => fault,
            Err(_) if self.conversation.is_clogged() => BotFault::DoesNotRead,
            Err(_) => match self.process.child.try_wait() {
                Ok(Some(status)) => BotFault::Exited(status),
                _ => return Ok(()),
            },
        };
        Err(BotError {
            command: self.command.clone(),
            fault,
        })
    }

    /// A bot's output stays open after its exit if a child of the bot holds the pipe, so the
    /// process has to be watched too.
    async fn exchange_unless_exited(&mut self) -> Result<(), BotFault> {
        let exit = async {
            let status = self.process.child.wait().await;
            sleep(EXIT_LAG).await;
            status
        };
        tokio::select! {
            biased;
            result = self.conversation.exchange() => result,
            Ok(status) = exit => Err(BotFault::Exited(status)),
        }
    }

    async fn why_output_closed(&mut self) -> BotFault {
        match timeout(EXIT_LAG, self.process.child.wait()).await {
            Ok(Ok(status)) => BotFault::Exited(status),
            _ => BotFault::ClosedOutput,
        }
    }

    /// Sends as much as the bot will take at once.
    pub async fn flush(&mut self) {
        // Whatever is left over goes out with the next question.
        let _ = timeout(Duration::ZERO, self.conversation.flush()).await;
    }

    /// Gives the bot a moment to read its last messages and to exit by itself.
    pub async fn dismiss(mut self) {
        let exit = async {
            self.conversation.flush().await;
            // Dropping the conversation closes the bot's input, which is its sign to stop.
            drop(self.conversation);
            self.process.child.wait().await
        };
        // A bot that takes longer is killed when its process is dropped.
        let _ = timeout(TIME_TO_EXIT, exit).await;
    }
}

fn start_process(command: &str) -> Result<BotProcess, BotFault> {
    let words = command_words(command, Backslash::ON_THIS_SYSTEM).ok_or(BotFault::UnclosedQuote)?;
    let (program, arguments) = words.split_first().ok_or(BotFault::EmptyCommand)?;
    BotProcess::start(program, arguments).map_err(BotFault::CannotStart)
}
