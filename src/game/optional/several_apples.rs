//! `apples N`: more than one apple is kept on the board.

use bevy::prelude::*;

use super::OptionalRule;
use crate::game::apples::Stock;
use crate::game::{Hook, RuleApp};
use crate::rules::Rules;
use crate::rules::options::{OptionOf, count};

pub const APPLES: OptionOf<u32> = count("apples", 1..=100, "How many apples are kept on the board");
pub const RULE: OptionalRule = OptionalRule {
    choices: ("1", &[2, 3, 5, 10, 25]),
    neutral: Some(1),
    suits_filler: true,
    ..OptionalRule::new(&APPLES.0, "Apples", plugin)
};

fn plugin(rule: &mut RuleApp) {
    rule.on(
        Hook::Start,
        |rules: Res<Rules>, mut stock: ResMut<Stock>| {
            stock.wanted = rules.options.get(&APPLES).unwrap_or(1) as usize;
        },
    );
}
