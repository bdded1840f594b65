//! Recording games, storing them as text or links, and playing them back.

mod claim;
mod link;
mod playback;
mod reader;
mod record;
mod writer;

use bevy::prelude::*;
pub use claim::{Claim, Mismatch};
pub use link::FRAGMENT;
pub use playback::Playback;
pub use reader::ReplayError;
pub use record::start_recording;

use crate::rules::{Direction, Rules};

pub fn plugin(app: &mut App) {
    app.add_plugins((record::plugin, playback::plugin));
}

/// Everything needed to play a game again, and what is said to come of it.
#[derive(Clone, Debug)]
pub struct Replay {
    pub rules: Rules,
    pub seed: u64,
    /// For each snake, in the order of steps.
    pub turns: Vec<Vec<Turn>>,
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
