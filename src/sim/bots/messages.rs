//! The messages that a bot is sent, each as one line of JSON.

use serde::Serialize;
use serde_json::{Map, Value as Json, json};

use crate::sim::game::Snapshot;
use crate::sim::game::modes::wrap::WRAP;
use crate::sim::rules::options::{
    LENGTH, LEVEL, PLAYERS, PRESET, RIVALS, SEED, SIZE, SPEED, STEP_MS,
};
use crate::sim::rules::{OptionValue, Options, Rules, Steerer};

const PROTOCOL: u32 = 1;

/// A state of the game, with one more field that says which message it is.
#[derive(Serialize)]
pub(super) struct StateMessage {
    #[serde(rename = "type")]
    kind: &'static str,
    #[serde(flatten)]
    state: Snapshot,
}

/// Returns the message that opens a game for the bot in `seat`.
pub(super) fn start(rules: &Rules, seat: usize) -> Json {
    json!({
        "type": "start",
        "protocol": PROTOCOL,
        "you": seat,
        "options": options_as_json(&options_in_force(rules)),
    })
}

/// Returns the message that asks for a move.
pub(super) fn step(state: Snapshot) -> StateMessage {
    state_message("step", state)
}

/// Returns the message that closes a game.
pub(super) fn end(state: Snapshot) -> StateMessage {
    state_message("end", state)
}

fn state_message(kind: &'static str, mut state: Snapshot) -> StateMessage {
    // With the seed, a bot could work out where every apple will appear.
    state.seed.clear();
    StateMessage { kind, state }
}

/// Returns the options that were given, with what the preset and the level imply but no seed.
fn options_in_force(rules: &Rules) -> Options {
    let is_rival = |steerer: &&Steerer| matches!(steerer, Steerer::Rival(_));
    let rivals = rules.steerers.iter().filter(is_rival).count() as u32;
    let players = rules.steerers.len() as u32 - rivals;
    let level_name = rules
        .level()
        .map(|level| OptionValue::Word(level.name.clone()));

    let mut options = rules.options.clone();
    options.set(&PRESET, rules.preset.name.into());
    options.set(&SIZE, (rules.board.width, rules.board.height));
    options.set(&STEP_MS, rules.step.as_millis() as u32);
    options.set(&LENGTH, rules.length);
    options.set(&WRAP, rules.board.wrap);
    options.set(&PLAYERS, players);
    options.set(&RIVALS, rivals);
    options.set_value(&LEVEL, level_name);
    options.remove(&SEED);
    // The time of a step includes the speed already.
    options.remove(&SPEED);
    options
}

/// A switch that is off is left out.
fn options_as_json(options: &Options) -> Map<String, Json> {
    let mut fields = Map::new();
    for (name, value) in options.iter() {
        let json = match value {
            OptionValue::Switch(false) => continue,
            OptionValue::Switch(true) => Json::from(true),
            OptionValue::Number(number) => Json::from(*number),
            other => Json::from(other.to_string()),
        };
        fields.insert(name.to_owned(), json);
    }
    fields
}
