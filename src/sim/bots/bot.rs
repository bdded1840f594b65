//! The talk with one bot, in which it can never make the game wait longer than it was given.

use std::collections::VecDeque;
use std::time::Duration;

use serde::Serialize;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::time::{Instant, timeout, timeout_at};

use super::process::Process;
use crate::sim::rules::Direction;
use crate::sim::rules::text::quoted;

const LONGEST_ANSWER_BYTES: usize = 256;
const MOST_UNREAD_BYTES: usize = 64 << 20;
const TIME_TO_EXIT: Duration = Duration::from_secs(1);

pub(super) struct Bot {
    /// As it was given.
    command: String,
    process: Process,
    input: ChildStdin,
    output: ChildStdout,
    unsent: VecDeque<u8>,
    unread: Vec<u8>,
    /// The steps that it has been asked about and not answered. Only the last is still to be taken.
    owed: usize,
    /// For that last step, once it is in.
    answer: Option<Option<Direction>>,
    pub has_answered: bool,
}

impl Bot {
    /// It must be called inside a runtime.
    pub fn start(command: &str) -> Result<Self, String> {
        let blame =
            |cause: &dyn std::fmt::Display| format!("the bot {command:?} cannot start: {cause}");
        let words = shlex::split(command).ok_or_else(|| blame(&"a quote in it is not closed"))?;
        let (program, arguments) = words
            .split_first()
            .ok_or_else(|| blame(&"it names no program"))?;
        let mut process = Process::start(program, arguments).map_err(|error| blame(&error))?;
        let pipes = process.child.stdin.take().zip(process.child.stdout.take());
        let (input, output) = pipes.expect("it was started with pipes");
        Ok(Self {
            command: command.into(),
            process,
            input,
            output,
            unsent: VecDeque::new(),
            unread: Vec::new(),
            owed: 0,
            answer: None,
            has_answered: false,
        })
    }

    pub fn tell(&mut self, message: &impl Serialize) {
        self.unsent
            .extend(serde_json::to_vec(message).expect("messages have only text keys"));
        self.unsent.push_back(b'\n');
    }

    pub fn ask(&mut self, state: &impl Serialize) {
        self.tell(state);
        (self.owed, self.answer) = (self.owed + 1, None);
    }

    /// `None` if it was not asked, is late, or goes straight on.
    pub fn take_answer(&mut self) -> Option<Direction> {
        self.answer.take().flatten()
    }

    /// Sends and reads until it owes nothing, or until the deadline.
    pub async fn hear(&mut self, deadline: Instant) -> Result<(), String> {
        let heard = match timeout_at(deadline, self.talk()).await {
            Ok(heard) => heard,
            Err(_) if self.unsent.len() > MOST_UNREAD_BYTES => {
                Err(Some("does not read what it is sent".into()))
            }
            Err(_) => Ok(()),
        };
        let cause = match heard {
            Ok(()) => return Ok(()),
            Err(Some(cause)) => cause,
            Err(None) => match timeout(TIME_TO_EXIT / 20, self.process.child.wait()).await {
                Ok(Ok(status)) => format!("has exited before the end ({status})"),
                _ => "has exited, or closed its input or output, before the end".into(),
            },
        };
        Err(format!("the bot {:?} {cause}", self.command))
    }

    /// An error with no cause is a closed pipe.
    async fn talk(&mut self) -> Result<(), Option<String>> {
        let mut chunk = [0; 1024];
        while self.owed > 0 {
            tokio::select! {
                biased;
                read = self.output.read(&mut chunk) => {
                    self.unread.extend(&chunk[..read.ok().filter(|count| *count > 0).ok_or(None)?]);
                    self.read_answers()?;
                }
                // What a bot has said before it closed its input explains more than the closing does.
                written = self.input.write(self.unsent.as_slices().0), if !self.unsent.is_empty() => {
                    self.unsent.drain(..written.unwrap_or(self.unsent.len()));
                }
            }
        }
        Ok(())
    }

    fn read_answers(&mut self) -> Result<(), String> {
        while let Some(end) = self.unread.iter().position(|byte| *byte == b'\n') {
            let line: Vec<u8> = self.unread.drain(..=end).collect();
            let turn = match line.trim_ascii() {
                b"." => None,
                [letter] if let Some(way) = Direction::from_letter(char::from(*letter)) => {
                    Some(way)
                }
                other => {
                    return Err(format!(
                        "answered {}, which is none of U, D, L, R and a dot",
                        quoted(&String::from_utf8_lossy(other))
                    ));
                }
            };
            self.owed = self
                .owed
                .checked_sub(1)
                .ok_or("answers more often than it is asked: only a step takes an answer")?;
            (self.answer, self.has_answered) = ((self.owed == 0).then_some(turn), true);
        }
        match self.unread.len() > LONGEST_ANSWER_BYTES {
            true => Err("answers without ending its line".into()),
            false => Ok(()),
        }
    }

    /// Sends what it will take at once.
    pub async fn flush(&mut self) {
        let _ = timeout(Duration::ZERO, self.input.write_all_buf(&mut self.unsent)).await;
    }

    /// It gets a moment to read the end and to exit by itself.
    pub async fn dismiss(mut self) {
        let farewell = async {
            let _ = self.input.write_all_buf(&mut self.unsent).await;
            drop(self.input);
            self.process.child.wait().await
        };
        let _ = timeout(TIME_TO_EXIT, farewell).await;
    }
}
