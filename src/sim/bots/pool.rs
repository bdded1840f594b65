//! All the bots of a run.
//!
//! A game calls `begin_game`, then `ask`, `listen` and `take_turns` for each step, and at last
//! `end_game`.

use std::io;
use std::time::Duration;

use bevy::prelude::Resource;
use futures_util::future::join_all;
use tokio::runtime::{Builder, Runtime};

use super::bot::Bot;
use super::conversation::Answer;
use super::error::{BotError, LateBot};
use super::messages;
use crate::sim::game::Snapshot;
use crate::sim::rules::{Direction, Rules};

#[derive(Resource)]
pub struct BotPool {
    /// A bot's place in this list is its seat. One that has failed leaves its place empty.
    seats: Vec<Option<Bot>>,
    /// Tokio's runtime lets one thread wait for all the bots at once. It only runs inside the
    /// pool's own methods.
    runtime: Runtime,
}

/// What the bots have answered for one step.
#[derive(Default)]
pub struct BotTurns {
    /// Each turn comes with its seat.
    pub turns: Vec<(usize, Direction)>,
    /// The bots that are late for the first time. One warning is enough for a bot that always is.
    pub newly_late: Vec<LateBot>,
}

impl BotPool {
    /// A bot has this much more time for its first answer, as it may have a model to load.
    pub const TIME_TO_START: Duration = Duration::from_secs(10);

    /// Returns a pool with no bots yet.
    pub fn new() -> io::Result<Self> {
        Ok(Self {
            seats: Vec::new(),
            runtime: Builder::new_current_thread().enable_all().build()?,
        })
    }

    /// Starts a bot in the next seat.
    pub fn add(&mut self, command: &str) -> Result<(), BotError> {
        let _in_runtime = self.runtime.enter();
        self.seats.push(Some(Bot::start(command)?));
        Ok(())
    }

    /// Returns each bot that has not failed, with its seat.
    fn seated(&mut self) -> impl Iterator<Item = (usize, &mut Bot)> {
        let seats = self.seats.iter_mut().enumerate();
        seats.filter_map(|(seat, bot)| Some((seat, bot.as_mut()?)))
    }

    /// Returns whether every bot has given its first answer.
    pub fn have_all_answered(&self) -> bool {
        let mut bots = self.seats.iter().flatten();
        bots.all(|bot| bot.conversation.has_answered)
    }

    pub fn begin_game(&mut self, rules: &Rules) {
        for (seat, bot) in self.seated() {
            bot.conversation.tell(&messages::start(rules, seat));
        }
    }

    /// Asks the bots whose snakes are alive for their next move.
    pub fn ask(&mut self, state: Snapshot) {
        let is_alive: Vec<bool> = state.snakes.iter().map(|snake| snake.alive).collect();
        let question = messages::step(state);
        for (seat, bot) in self.seated() {
            if is_alive[seat] {
                bot.conversation.ask(&question);
            }
        }
    }

    /// Waits until all the bots have answered, for `patience` at most, and returns those that have
    /// failed. A bot that has never answered gets `time_to_start` more.
    pub fn listen(&mut self, patience: Duration, time_to_start: Duration) -> Vec<BotError> {
        let seats = self.seats.iter_mut();
        let waits = seats.map(|seat| listen_to_seat(seat, patience, time_to_start));
        let results = self.runtime.block_on(join_all(waits));
        results.into_iter().filter_map(Result::err).collect()
    }

    /// Returns what the bots have answered. Any answer that has not come by now is late.
    pub fn take_turns(&mut self) -> BotTurns {
        let mut answers = BotTurns::default();
        for (seat, bot) in self.seated() {
            match bot.conversation.take_answer() {
                Answer::Turn(way) => answers.turns.push((seat, way)),
                Answer::StraightOn | Answer::NotAsked => {}
                Answer::Awaited => {
                    if bot.late_answers == 0 {
                        let command = bot.command.clone();
                        answers.newly_late.push(LateBot { command });
                    }
                    bot.late_answers += 1;
                }
            }
        }
        answers
    }

    /// Returns how often the bot in a seat has been late, or `None` if no bot sits there.
    pub fn late_answers(&self, seat: usize) -> Option<u64> {
        let bot = self.seats.get(seat)?.as_ref()?;
        Some(bot.late_answers)
    }

    pub fn end_game(&mut self, state: Snapshot) {
        let message = messages::end(state);
        for (_, bot) in self.seated() {
            bot.conversation.tell(&message);
        }
        let flushes = self.seats.iter_mut().flatten().map(Bot::flush);
        self.runtime.block_on(join_all(flushes));
    }
}

/// Empties the seat if its bot fails.
async fn listen_to_seat(
    seat: &mut Option<Bot>,
    mut patience: Duration,
    time_to_start: Duration,
) -> Result<(), BotError> {
    let Some(bot) = seat else {
        return Ok(());
    };
    if !bot.conversation.has_answered {
        patience += time_to_start;
    }
    let result = bot.listen(patience).await;
    if result.is_err() {
        *seat = None;
    }
    result
}

impl Drop for BotPool {
    fn drop(&mut self) {
        let dismissals = self.seats.drain(..).flatten().map(Bot::dismiss);
        self.runtime.block_on(join_all(dismissals));
    }
}
