//! `target N`: the game is decided once a snake has eaten N apples.

use bevy::prelude::*;

use super::OptionalRule;
use crate::game::{GoalReached, Score, Step};
use crate::rules::Rules;
use crate::rules::options::{OptionOf, count};

pub const TARGET: OptionOf<u32> = count("target", 1..=1_000_000, "Win by eating this many apples");
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    ..OptionalRule::new(&TARGET.0, plugin)
};

fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, watch_for_target.in_set(Step::Growth));
}

fn watch_for_target(rules: Res<Rules>, scores: Query<&Score>, mut goal: ResMut<GoalReached>) {
    if let Some(target) = rules.options.get(&TARGET) {
        goal.0 |= scores.iter().any(|score| score.apples >= target);
    }
}
