//! The lines that go to and from one bot, and which answer belongs to which step.
//!
//! Nothing here blocks on a pipe. Messages wait in a buffer until the bot takes them, so a caller
//! can give up on any `async` method at a deadline and lose nothing.

use std::collections::VecDeque;

use serde::Serialize;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{ChildStdin, ChildStdout};

use super::error::BotFault;
use crate::sim::rules::Direction;

const LONGEST_ANSWER_BYTES: usize = 256;
const MOST_UNSENT_BYTES: usize = 64 * 1024 * 1024;
const READ_CHUNK_BYTES: usize = 1024;

/// What a bot has said about the coming step.
#[derive(Clone, Copy)]
pub(super) enum Answer {
    NotAsked,
    /// The bot has been asked, and has not answered yet.
    Awaited,
    StraightOn,
    Turn(Direction),
}

pub(super) struct Conversation {
    input: ChildStdin,
    output: ChildStdout,
    /// The bytes of messages that the bot has not taken yet.
    unsent: VecDeque<u8>,
    /// The start of a line that the bot has not ended yet.
    unended_line: Vec<u8>,
    /// How many questions the bot has left unanswered. Only the last answer will still count.
    answers_owed: usize,
    answer: Answer,
    /// Whether the bot has ever answered, which shows that it has finished starting.
    pub has_answered: bool,
}

impl Conversation {
    pub fn new(input: ChildStdin, output: ChildStdout) -> Self {
        Self {
            input,
            output,
            unsent: VecDeque::new(),
            unended_line: Vec::new(),
            answers_owed: 0,
            answer: Answer::NotAsked,
            has_answered: false,
        }
    }

    /// Queues a message that takes no answer.
    pub fn tell(&mut self, message: &impl Serialize) {
        let json = serde_json::to_vec(message).expect("messages have only text keys");
        self.unsent.extend(json);
        self.unsent.push_back(b'\n');
    }

    /// Queues a message that takes one answer.
    pub fn ask(&mut self, message: &impl Serialize) {
        self.tell(message);
        self.answers_owed += 1;
        self.answer = Answer::Awaited;
    }

    /// Returns the answer to the latest question, once.
    pub fn take_answer(&mut self) -> Answer {
        std::mem::replace(&mut self.answer, Answer::NotAsked)
    }

    /// Returns whether so much is waiting to be sent that the bot cannot be reading at all.
    pub fn is_clogged(&self) -> bool {
        self.unsent.len() > MOST_UNSENT_BYTES
    }

    /// Sends and reads until the bot owes no answer.
    pub async fn exchange(&mut self) -> Result<(), BotFault> {
        let mut chunk = [0; READ_CHUNK_BYTES];
        while self.answers_owed > 0 {
            let (next_to_send, _) = self.unsent.as_slices();
            // `select!` runs whichever branch is ready first, and `biased` prefers the earlier one.
            tokio::select! {
                biased;
                read = self.output.read(&mut chunk) => match read {
                    Ok(0) | Err(_) => return Err(BotFault::ClosedOutput),
                    Ok(count) => self.read_answers(&chunk[..count])?,
                },
                written = self.input.write(next_to_send), if !next_to_send.is_empty() => {
                    // A closed input is not reported, because the bot's output will explain more.
                    let count = written.unwrap_or(self.unsent.len());
                    self.unsent.drain(..count);
                }
            }
        }
        Ok(())
    }

    /// Sends all that is queued.
    pub async fn flush(&mut self) {
        // A bot that has closed its input needs no more messages.
        let _ = self.input.write_all_buf(&mut self.unsent).await;
    }

    fn read_answers(&mut self, bytes: &[u8]) -> Result<(), BotFault> {
        for &byte in bytes {
            if byte == b'\n' {
                self.end_line()?;
            } else {
                self.unended_line.push(byte);
            }
        }
        if self.unended_line.len() > LONGEST_ANSWER_BYTES {
            return Err(BotFault::UnendedLine);
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), BotFault> {
        let answer = parse_answer(self.unended_line.trim_ascii())?;
        self.unended_line.clear();
        if self.answers_owed == 0 {
            return Err(BotFault::UnaskedAnswer);
        }
        self.answers_owed -= 1;
        self.has_answered = true;
        // Any other answer is about a step that has been played without it.
        if self.answers_owed == 0 && matches!(self.answer, Answer::Awaited) {
            self.answer = answer;
        }
        Ok(())
    }
}

fn parse_answer(line: &[u8]) -> Result<Answer, BotFault> {
    if line == b"." {
        return Ok(Answer::StraightOn);
    }
    if let [letter] = line
        && let Some(way) = Direction::from_letter(char::from(*letter))
    {
        return Ok(Answer::Turn(way));
    }
    let text = String::from_utf8_lossy(line).into_owned();
    Err(BotFault::UnknownAnswer(text))
}
