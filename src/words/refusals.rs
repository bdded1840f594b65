//! Why options, or a set-up made of them, cannot be played.

use std::fmt::{self, Display, Formatter};

use super::text::quoted;
use crate::sim::rules::options::{Kind, MAX_SNAKES, SIDE, Spec};
use crate::sim::setup::query::NearMiss;
use crate::sim::setup::{Impossibility, OptionError, RulesError, catalogue};

/// What an option takes, in words that can follow "must be".
pub fn range(option: &Spec) -> String {
    match option.kind {
        Kind::Switch => "yes or no".to_owned(),
        Kind::Number { min, max } => format!("a whole number from {min} to {max}"),
        Kind::Size => format!("WxH with {} to {} cells a side", SIDE.start(), SIDE.end()),
        Kind::Choice(words) => format!("one of {}", words.join(", ")),
        Kind::Name => "a name".to_owned(),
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
        match self {
            Self::Unknown(name) => write!(f, "there is no option {}", quoted(name)),
            Self::OutOfRange { option, given } => {
                write!(
                    f,
                    "{} must be {}, not {}",
                    option.name,
                    range(option),
                    quoted(given)
                )
            }
        }
    }
}

impl Display for Impossibility {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoSuchLevel(name) => {
                let ids: Vec<&str> = catalogue::all().map(|entry| entry.id).collect();
                write!(
                    f,
                    "there is no level {}; built in are {}",
                    quoted(name),
                    ids.join(", ")
                )
            }
            Self::SizeWithLevel => {
                write!(
                    f,
                    "size cannot be given with a level: its map is the whole board"
                )
            }
            Self::SnakeTooLong { length, longest } => {
                write!(
                    f,
                    "length must be from 1 to {longest} on this board, not {length}"
                )
            }
            Self::SnakeCount(snakes) => {
                write!(
                    f,
                    "players and rivals must be 1 to {MAX_SNAKES} in all, not {snakes}"
                )
            }
            Self::SoloOnly(option) => write!(f, "{} works with one snake only", option.name),
            Self::Mode(refusal) => refusal.fmt(f),
        }
    }
}

impl Display for NearMiss {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "There is no option {}. Did you mean {}?",
            quoted(&self.given),
            self.meant
        )
    }
}
