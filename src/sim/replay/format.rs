//! What a replay holds, and what can be wrong with one.

use super::Claim;
use crate::sim::rules::{Direction, Rules};
use crate::sim::setup::RulesError;

pub(super) const MAGIC: &str = "snake replay";
/// Version 2 adds `gives-up`, and is only written for a game in which a snake does.
pub(super) const VERSION: u32 = 2;
pub(super) const GIVES_UP: &str = "gives-up";

/// Everything needed to play a game again, and what is said to come of it.
#[derive(Clone, Debug)]
pub struct Replay {
    pub rules: Rules,
    pub seed: u64,
    /// For each snake, in the order of steps.
    pub turns: Vec<Vec<Turn>>,
    /// For each snake, the step on which it gave up.
    pub gives_up: Vec<Option<u32>>,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub step: u32,
    pub direction: Direction,
}

impl Replay {
    pub const MAX_BYTES: usize = 16 << 20;
    pub const MAX_STEPS: u32 = 10_000_000;
}

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("the replay is too large: the limit is 16 MiB")]
    TooLarge,
    #[error("the replay is too long: the limit is 10 million steps")]
    TooLong,
    #[error("this is not a Snake replay, which is UTF-8 text that starts with \"{MAGIC}\"")]
    NotAReplay,
    #[error("the replay has format version {0}, which needs a newer Snake")]
    Newer(u32),
    #[error("the replay is cut off: its last line is not \"end\"")]
    CutOff,
    #[error("the link is cut off or altered")]
    BrokenLink,
    #[error("the replay has no \"{0}\" line")]
    Missing(&'static str),
    #[error("line {0} of the replay: {1}")]
    Line(usize, String),
    #[error("the replay's rules cannot work: {0}")]
    Rules(#[from] RulesError),
}
