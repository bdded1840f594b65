//! The times at which the first snake has eaten 25, 50 and 100 apples, and has filled the board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

/// Game time in milliseconds, rounded down.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
pub struct Splits {
    #[serde(rename = "25", skip_serializing_if = "Option::is_none")]
    at_25: Option<u64>,
    #[serde(rename = "50", skip_serializing_if = "Option::is_none")]
    at_50: Option<u64>,
    #[serde(rename = "100", skip_serializing_if = "Option::is_none")]
    at_100: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<u64>,
}

impl Splits {
    pub const FEWEST_APPLES: u32 = 25;
    /// In the order of `times`.
    pub const NAMES: [&str; 4] = ["25 apples", "50 apples", "100 apples", "Full board"];

    pub fn times(&self) -> [Option<u64>; 4] {
        [self.at_25, self.at_50, self.at_100, self.all]
    }

    /// Notes those that have been reached for the first time.
    pub(super) fn note(&mut self, apples: u32, has_filled_board: bool, time_ms: u64) {
        for (split, is_reached) in [
            (&mut self.at_25, apples >= Self::FEWEST_APPLES),
            (&mut self.at_50, apples >= 50),
            (&mut self.at_100, apples >= 100),
            (&mut self.all, has_filled_board),
        ] {
            *split = split.or(is_reached.then_some(time_ms));
        }
    }
}
