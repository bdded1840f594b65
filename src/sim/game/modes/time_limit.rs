//! `time-limit N`: the game ends after N steps, in favour of the highest score.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Ending, GoalReached, Hook, Progress, RuleApp};
use crate::sim::rules::Rules;
use crate::sim::rules::options::{OptionOf, count};

pub const TIME_LIMIT: OptionOf<u32> = count("time-limit", 1..=1_000_000);
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    suits_respawn: true,
    is_offered: false,
    ..OptionalRule::new(&TIME_LIMIT.0, plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Fed, watch_the_clock);
}

impl Rules {
    /// The step after which the game ends, if there is one.
    pub fn time_limit(&self) -> Option<u32> {
        self.options.get(&TIME_LIMIT)
    }
}

/// A goal that is reached on the very last step still counts.
fn watch_the_clock(rules: Res<Rules>, progress: Res<Progress>, mut goal: ResMut<GoalReached>) {
    if Some(progress.step) == rules.time_limit() && goal.0.is_none() {
        goal.0 = Some(Ending::Time);
    }
}
