//! `apples N`: more than one apple is kept on the board.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::apples::Stock;
use crate::sim::game::{Hook, RuleApp};
use crate::sim::rules::Rules;
use crate::sim::rules::options::{OptionOf, count};

pub const APPLES: OptionOf<u32> = count("apples", 1..=100);
pub const RULE: OptionalRule = OptionalRule {
    choices: &[2, 3, 5, 10, 25],
    neutral: Some(1),
    suits_filler: true,
    ..OptionalRule::new(&APPLES.0, plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.on(
        Hook::Start,
        |rules: Res<Rules>, mut stock: ResMut<Stock>| {
            stock.wanted = rules.options.get(&APPLES).unwrap_or(1) as usize;
        },
    );
}
