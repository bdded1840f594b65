//! `apple-every N`: missing apples only appear on steps divisible by N.

use bevy::prelude::*;

use super::OptionalRule;
use crate::game::apples::Stock;
use crate::game::{Hook, RuleApp};
use crate::rules::Rules;
use crate::rules::options::{OptionOf, count};

pub const APPLE_EVERY: OptionOf<u32> = count(
    "apple-every",
    1..=1_000_000,
    "Missing apples only appear once in this many steps",
);
pub const RULE: OptionalRule = OptionalRule {
    choices: ("As usual", &[10, 20, 50]),
    wording: "Every # steps",
    neutral: Some(1),
    suits_filler: true,
    ..OptionalRule::new(&APPLE_EVERY.0, "Apples come", plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.on(
        Hook::Start,
        |rules: Res<Rules>, mut stock: ResMut<Stock>| {
            stock.every = rules.options.get(&APPLE_EVERY).unwrap_or(1);
        },
    );
}
