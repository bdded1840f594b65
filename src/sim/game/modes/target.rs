//! `target N`: the game is decided once a snake has eaten N apples.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Ending, GoalReached, Hook, RuleApp, Score};
use crate::sim::rules::Rules;
use crate::sim::rules::options::{OptionOf, count};

pub const TARGET: OptionOf<u32> = count("target", 1..=1_000_000);
pub const RULE: OptionalRule = OptionalRule {
    choices: &[1, 2, 3, 5, 10, 15, 25, 50, 100],
    suits_filler: true,
    suits_respawn: true,
    ..OptionalRule::new(&TARGET.0, plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Fed, watch_for_target);
}

fn watch_for_target(rules: Res<Rules>, scores: Query<&Score>, mut goal: ResMut<GoalReached>) {
    let Some(target) = rules.options.get(&TARGET) else {
        return;
    };
    if scores.iter().any(|score| score.apples >= target) {
        goal.0 = Some(Ending::Goal);
    }
}

/// Whether time is what counts. Everyone who reaches a target has the same score.
pub fn is_against_clock(rules: &Rules) -> bool {
    rules.options.get(&TARGET).is_some()
}
