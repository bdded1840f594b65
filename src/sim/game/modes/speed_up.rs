//! `speed-up`: each apple shortens the step, down to a floor.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Hook, Progress, RuleApp};
use crate::sim::rules::Rules;
use crate::sim::rules::options::{OptionOf, switch};

pub const SPEED_UP: OptionOf<bool> = switch("speed-up");
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    suits_respawn: true,
    ..OptionalRule::new(&SPEED_UP.0, plugin).pictured("mode-speed-up")
};
/// Each apple leaves this much of the step's time.
const PERCENT_LEFT_PER_APPLE: u32 = 98;
/// A step never gets shorter than this much of the first one.
const FLOOR_PERCENT: u32 = 50;

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Fed, shorten_step);
}

fn shorten_step(rules: Res<Rules>, mut progress: ResMut<Progress>) {
    let floor = rules.step * FLOOR_PERCENT / 100;
    for _ in progress.apples_just_eaten() {
        let shorter = progress.step_time * PERCENT_LEFT_PER_APPLE / 100;
        progress.step_time = shorter.max(floor);
    }
}
