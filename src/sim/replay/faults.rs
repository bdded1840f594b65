//! What can be wrong with a replay. `words/replays.rs` puts these into English.

use crate::sim::setup::{OptionError, RulesError};

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    /// The text is past `Replay::MAX_BYTES`.
    TooLarge,
    /// The game is past `Replay::MAX_STEPS`.
    TooLong,
    NotAReplay,
    /// The format has this version, which only a later release can read.
    Newer(u32),
    CutOff,
    BrokenLink,
    /// No line has this key.
    Missing(&'static str),
    /// The line with this number is wrong.
    Line(usize, LineFault),
    Rules(#[from] RulesError),
}

#[derive(Debug)]
pub enum LineFault {
    NotText,
    TooManyLines,
    /// The line, given here, has no colon.
    NotKeyAndValue(String),
    RepeatedKey(String),
    /// The replay names a level, where it should hold the level's text.
    LevelByName,
    Option(OptionError),
    /// There are more `turns` lines than seats.
    ExtraTurns,
    WrongTurns,
    WrongGivingUp,
    WrongResult {
        key: &'static str,
        value: String,
    },
}
