//! `apples N`: more than one apple is kept on the board.

use bevy::prelude::*;

use super::OptionalRule;
use crate::game::apples::{Restock, Stock};
use crate::game::{LayOut, NewGame};
use crate::rules::Rules;
use crate::rules::options::{OptionOf, count};

pub const APPLES: OptionOf<u32> = count("apples", 1..=100, "How many apples are kept on the board");
pub const RULE: OptionalRule = OptionalRule {
    choices: ("1", &[2, 3, 5, 10, 25]),
    neutral: Some(1),
    suits_filler: true,
    ..OptionalRule::new(&APPLES.0, plugin)
};

fn plugin(app: &mut App) {
    app.add_systems(NewGame, order_apples.after(LayOut).before(Restock));
}

fn order_apples(rules: Res<Rules>, mut stock: ResMut<Stock>) {
    if let Some(wanted) = rules.options.get(&APPLES) {
        stock.wanted = wanted as usize;
    }
}
