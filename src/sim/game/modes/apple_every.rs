//! `apple-every N`: missing apples only appear on steps divisible by N.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::apples::Stock;
use crate::sim::game::{Hook, RuleApp};
use crate::sim::rules::Rules;
use crate::sim::rules::options::{OptionOf, count};

pub const APPLE_EVERY: OptionOf<u32> = count("apple-every", 1..=1_000_000);
pub const RULE: OptionalRule = OptionalRule {
    choices: &[10, 20, 50],
    neutral: Some(1),
    suits_filler: true,
    suits_respawn: true,
    ..OptionalRule::new(&APPLE_EVERY.0, plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Start, slow_the_stock);
}

fn slow_the_stock(rules: Res<Rules>, mut stock: ResMut<Stock>) {
    if let Some(steps) = rules.options.get(&APPLE_EVERY) {
        stock.every = steps;
    }
}
