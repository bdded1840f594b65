//! `wrap` is part of the board's shape, so it has no system.

use super::OptionalRule;
use crate::rules::options::{OptionOf, switch};

pub const WRAP: OptionOf<bool> = switch(
    "wrap",
    "Leave by one edge and come back by the opposite one",
);
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    ..OptionalRule::new(&WRAP.0, |_| {})
};
