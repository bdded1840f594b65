//! `apple-every N`: missing apples only appear on steps divisible by N.

use bevy::prelude::*;

use super::OptionalRule;
use crate::game::Progress;
use crate::game::apples::Restock;
use crate::rules::Rules;
use crate::rules::options::{OptionOf, count};

pub const APPLE_EVERY: OptionOf<u32> = count(
    "apple-every",
    1..=1_000_000,
    "Missing apples only appear once in this many steps",
);
pub const RULE: OptionalRule = OptionalRule {
    choices: ("Preset's", &[1, 10, 20, 50]),
    neutral: Some(1),
    suits_filler: true,
    ..OptionalRule::new(&APPLE_EVERY.0, plugin)
};

fn plugin(app: &mut App) {
    app.configure_sets(FixedUpdate, Restock.run_if(apples_are_due));
}

fn apples_are_due(rules: If<Res<Rules>>, progress: If<Res<Progress>>) -> bool {
    rules
        .options
        .get(&APPLE_EVERY)
        .is_none_or(|every| progress.step.is_multiple_of(every))
}
