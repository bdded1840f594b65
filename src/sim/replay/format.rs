//! What a replay holds, and the fixed parts of its text. `docs/replays.md` describes the format.

use super::Claim;
use crate::sim::rules::{Direction, Rules};

/// A replay file starts with this, and then the version of its format.
pub const MAGIC: &str = "snake replay";
/// The format that is written. Version 2 added `gives-up`, and version 3 `edition`. All are read.
pub(super) const VERSION: u32 = 3;
pub(super) const EDITION: &str = "edition";
pub const GIVES_UP: &str = "gives-up";

/// Everything needed to play a game again, and what is said to come of it. The board is not in
/// here, because the same rules, seed and turns always give the same game.
#[derive(Clone, Debug)]
pub struct Replay {
    pub rules: Rules,
    pub seed: u64,
    /// The turns of each seat, in the order of their steps.
    pub turns: Vec<Vec<RecordedTurn>>,
    /// For each seat, the step on which its snake gave up. With `respawn` that may be followed by
    /// the step on which its player came back, the step on which it gave up again, and so on.
    pub gives_up: Vec<Vec<u32>>,
    pub claim: Claim,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RecordedTurn {
    pub step: u32,
    pub direction: Direction,
}

impl Replay {
    /// The size of the largest replay file, also after it has been unpacked.
    pub const MAX_BYTES: usize = 16 << 20;
    pub const MAX_STEPS: u32 = 10_000_000;
}
