//! Why options, or a set-up made of them, cannot be played.

use std::fmt::{self, Display, Formatter};

use super::text::quoted;
use super::tr;
use crate::sim::rules::options::{Kind, MAX_ON_ONE_SCREEN, MAX_SNAKES, SIDE, Spec};
use crate::sim::setup::query::NearMiss;
use crate::sim::setup::{Impossibility, OptionError, RulesError, catalogue};

/// What an option takes, for `--help`.
pub fn range(option: &Spec) -> String {
    match option.kind {
        Kind::Switch => "yes or no".to_owned(),
        Kind::Number { min, max } => format!("a whole number from {min} to {max}"),
        Kind::Size => format!("WxH with {} to {} cells a side", SIDE.start(), SIDE.end()),
        Kind::Choice(words) => format!("one of {}", words.join(", ")),
        Kind::Name => "a name".to_owned(),
    }
}

/// Says what an option takes, and what it was given instead.
fn out_of_range(option: &Spec, given: &str) -> String {
    let name = option.name;
    let given = quoted(given);
    match option.kind {
        Kind::Switch => tr!("refusal-switch", option = name, given = given),
        Kind::Number { min, max } => {
            // A Fluent number is an `f64`, which would round the largest seed.
            let max = max.to_string();
            tr!(
                "refusal-number",
                option = name,
                min = min,
                max = max,
                given = given
            )
        }
        Kind::Size => {
            let min = SIDE.start();
            let max = SIDE.end();
            tr!(
                "refusal-size",
                option = name,
                min = min,
                max = max,
                given = given
            )
        }
        Kind::Choice(words) => {
            tr!(
                "refusal-choice",
                option = name,
                choices = words.join(", "),
                given = given
            )
        }
        Kind::Name => tr!("refusal-name", option = name, given = given),
    }
}

impl Display for RulesError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Option(error) => error.fmt(f),
            Self::Level(error) => error.fmt(f),
            Self::Impossible(cause) => cause.fmt(f),
        }
    }
}

impl Display for OptionError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Unknown(name) => tr!("refusal-unknown-option", given = quoted(name)),
            Self::OutOfRange { option, given } => out_of_range(option, given),
        })
    }
}

impl Display for Impossibility {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoSuchLevel(name) => {
                let ids: Vec<&str> = catalogue::all().map(|entry| entry.id).collect();
                tr!(
                    "refusal-no-such-level",
                    given = quoted(name),
                    choices = ids.join(", ")
                )
            }
            Self::SizeWithLevel => tr!("refusal-size-with-level"),
            Self::SnakeTooLong { length, longest } => {
                tr!("refusal-too-long", max = longest, given = length)
            }
            Self::SnakeCount(snakes) => {
                tr!("refusal-snake-count", max = MAX_SNAKES, given = snakes)
            }
            Self::TooManySnakes { snakes, most } => {
                tr!("refusal-too-many-snakes", max = most, given = snakes)
            }
            Self::TooManyPeople(people) => {
                tr!(
                    "refusal-too-many-people",
                    max = MAX_ON_ONE_SCREEN,
                    given = people
                )
            }
            Self::NoRoomToRespawn => tr!("refusal-no-room-to-respawn"),
            Self::NotWithRespawn(option) => tr!("refusal-not-with-respawn", option = option.name),
            Self::SoloOnly(option) => tr!("refusal-solo-only", option = option.name),
            Self::Mode(refusal) => refusal.to_string(),
        })
    }
}

impl Display for NearMiss {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            "refusal-near-miss",
            given = quoted(&self.given),
            meant = self.meant
        ))
    }
}
