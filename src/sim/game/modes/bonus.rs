//! `bonus`: every fifth apple brings a short-lived golden one.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    CaptureApp, DrawnAs, Edible, Expiry, Hook, ListedAs, Pieces, Progress, RuleApp, Seed, Tier,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::{Purpose, stream};

pub const BONUS: OptionOf<bool> = switch("bonus");
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    ..OptionalRule::new(&BONUS.0, plugin).pictured("bonus")
};
const DRAWS: Purpose = Purpose(4);
const APPLES_PER_BONUS: u32 = 5;
/// What a fresh bonus is worth, in apples. It falls evenly to one.
const BEST_WORTH: u32 = 10;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Bonus>();
    rule.on(Hook::PlacePieces, renew_bonus);
}

#[derive(Component, Clone, Hash)]
#[require(DrawnAs::new("bonus"), ListedAs("bonus"))]
#[require(Edible { worth: BEST_WORTH, is_apple: false, sound: "bonus" })]
pub struct Bonus;

fn renew_bonus(
    bonuses: Query<(Entity, &mut Expiry, &mut Edible), With<Bonus>>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut pieces: Pieces,
) {
    let mut eaten = progress.apples_just_eaten();
    let is_due = eaten.any(|apple| apple.is_multiple_of(APPLES_PER_BONUS));
    for (bonus, mut expiry, mut food) in bonuses {
        expiry.left -= 1;
        food.worth = (BEST_WORTH * expiry.left).div_ceil(expiry.whole);
        if expiry.left == 0 || is_due {
            pieces.despawn(bonus);
        }
    }
    let (grid, number) = (pieces.grid(), progress.apples_eaten / APPLES_PER_BONUS);
    if is_due && let Some(cell) = grid.draw_free_cell(stream(seed.0, DRAWS, number.into())) {
        // Long enough to cross an open board from corner to corner.
        let whole = (grid.board().width + grid.board().height) as u32;
        pieces.spawn(cell, Tier::Item, (Bonus, Expiry { left: whole, whole }));
    }
}
