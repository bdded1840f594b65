//! What the split times of a run are called.

use crate::sim::game::Splits;

/// The names are in the order of `Splits::times`.
pub const SPLIT_NAMES: [&str; Splits::COUNT] =
    ["25 apples", "50 apples", "100 apples", "Full board"];
