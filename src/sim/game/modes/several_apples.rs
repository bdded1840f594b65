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
    suits_respawn: true,
    ..OptionalRule::new(&APPLES.0, plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Start, raise_the_stock);
}

fn raise_the_stock(rules: Res<Rules>, mut stock: ResMut<Stock>) {
    if let Some(apples) = rules.options.get(&APPLES) {
        stock.wanted = apples as usize;
    }
}
