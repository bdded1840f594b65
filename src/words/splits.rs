//! What the split times of a run are called.

use super::tr;
use crate::sim::game::Splits;

/// The name of the split at this place in `Splits::times`.
pub fn split_name(which: usize) -> String {
    match Splits::APPLES.get(which) {
        Some(apples) => tr!("apple-count", count = apples),
        None => tr!("split-full-board"),
    }
}
