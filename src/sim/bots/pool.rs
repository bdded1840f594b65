//! All the bots of a run, and what they are told.

use std::time::Duration;

use bevy::prelude::Resource;
use serde::Serialize;
use serde_json::{Map, json};
use tokio::runtime::Runtime;
use tokio::time::Instant;

use super::bot::Bot;
use crate::sim::game::Snapshot;
use crate::sim::game::modes::wrap::WRAP;
use crate::sim::rules::options::{
    LENGTH, LEVEL, PLAYERS, PRESET, RIVALS, SEED, SIZE, SPEED, STEP_MS,
};
use crate::sim::rules::{Direction, Rules, Steerer, Value};

const PROTOCOL: u32 = 1;

/// A bot's place here is its seat. One that has failed leaves its place empty.
#[derive(Resource)]
pub struct BotPool {
    bots: Vec<Option<Bot>>,
    runtime: Runtime,
}

#[derive(Serialize)]
struct Typed<'a> {
    r#type: &'a str,
    #[serde(flatten)]
    state: &'a Snapshot,
}

impl BotPool {
    /// What a bot has for its first answer, on top of the usual: it may have a model to load.
    pub const TIME_TO_START: Duration = Duration::from_secs(10);

    pub fn start<'a>(commands: impl Iterator<Item = &'a String>) -> Result<Self, String> {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .map_err(|error| error.to_string())?;
        let bots = runtime.block_on(async {
            commands
                .map(|command| Bot::start(command).map(Some))
                .collect::<Result<_, _>>()
        })?;
        Ok(Self { bots, runtime })
    }

    fn seated(&mut self) -> impl Iterator<Item = (usize, &mut Bot)> {
        self.bots
            .iter_mut()
            .enumerate()
            .filter_map(|(seat, bot)| Some((seat, bot.as_mut()?)))
    }

    pub fn have_all_answered(&self) -> bool {
        self.bots.iter().flatten().all(|bot| bot.has_answered)
    }

    pub fn begin_game(&mut self, rules: &Rules) {
        let options = options_in_force(rules);
        for (you, bot) in self.seated() {
            bot.tell(
                &json!({ "type": "start", "protocol": PROTOCOL, "you": you, "options": options }),
            );
        }
    }

    /// Those whose snakes live.
    pub fn ask(&mut self, mut state: Snapshot) {
        state.seed.clear();
        for (_, bot) in self.seated().filter(|(seat, _)| state.snakes[*seat].alive) {
            bot.ask(&Typed {
                r#type: "step",
                state: &state,
            });
        }
    }

    pub fn end_game(&mut self, mut state: Snapshot) {
        state.seed.clear();
        self.seated().for_each(|(_, bot)| {
            bot.tell(&Typed {
                r#type: "end",
                state: &state,
            })
        });
        let flushes = self.bots.iter_mut().flatten().map(Bot::flush);
        self.runtime
            .block_on(futures_util::future::join_all(flushes));
    }

    /// Waits so long at most for all to answer, and returns what has gone wrong with any.
    pub fn listen(&mut self, patience: impl Fn(bool) -> Duration) -> Vec<String> {
        let hear = async |place: &mut Option<Bot>| {
            let bot = place.as_mut()?;
            let failure = bot
                .hear(Instant::now() + patience(bot.has_answered))
                .await
                .err();
            failure.inspect(|_| *place = None)
        };
        let hearings = self.bots.iter_mut().map(hear);
        self.runtime
            .block_on(futures_util::future::join_all(hearings))
            .into_iter()
            .flatten()
            .collect()
    }

    /// With the seat of each.
    pub fn take_turns(&mut self) -> Vec<(usize, Direction)> {
        self.seated()
            .filter_map(|(seat, bot)| Some((seat, bot.take_answer()?)))
            .collect()
    }
}

impl Drop for BotPool {
    fn drop(&mut self) {
        let farewells = self.bots.drain(..).flatten().map(Bot::dismiss);
        self.runtime
            .block_on(futures_util::future::join_all(farewells));
    }
}

/// With what the preset and the level imply, and without the seed or any switch that is off.
fn options_in_force(rules: &Rules) -> Map<String, serde_json::Value> {
    let rivals = rules
        .steerers
        .iter()
        .filter(|steerer| matches!(steerer, Steerer::Rival(_)))
        .count() as u32;
    let mut options = (rules
        .options
        .clone()
        .with(&PRESET, rules.preset.name.into()))
    .with(&SIZE, (rules.board.width, rules.board.height))
    .with(&STEP_MS, rules.step.as_millis() as u32)
    .with(&LENGTH, rules.length)
    .with(&WRAP, rules.board.wrap)
    .with(&PLAYERS, rules.steerers.len() as u32 - rivals)
    .with(&RIVALS, rivals);
    options.remove(&SEED);
    options.remove(&SPEED);
    options.set_value(
        &LEVEL,
        rules.level().map(|level| Value::Word(level.name.clone())),
    );
    let typed = |(name, value): (&str, &Value)| match value {
        Value::Switch(false) => None,
        Value::Switch(true) => Some((name.into(), true.into())),
        Value::Number(number) => Some((name.into(), (*number).into())),
        other => Some((name.into(), other.to_string().into())),
    };
    options.iter().filter_map(typed).collect()
}
