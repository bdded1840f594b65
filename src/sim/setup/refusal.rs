//! Why a set-up cannot be played.

use crate::sim::rules::LevelError;
use crate::sim::rules::text::quoted;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OptionError {
    #[error("there is no option {}", quoted(.0))]
    Unknown(String),
    #[error("{name} must be {range}, not {}", quoted(given))]
    OutOfRange {
        name: &'static str,
        range: String,
        given: String,
    },
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RulesError {
    #[error(transparent)]
    Option(#[from] OptionError),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error("{0}")]
    Impossible(String),
}
