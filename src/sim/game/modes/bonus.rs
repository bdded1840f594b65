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
/// What a fresh bonus is worth, in apples. Its worth falls evenly to one.
const BEST_WORTH: u32 = 10;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Bonus>();
    rule.on(Hook::PlacePieces, renew_bonus);
}

/// The golden apple. It scores, but adds no length.
#[derive(Component, Clone, Hash)]
#[require(DrawnAs::new("bonus"), ListedAs("bonus"))]
#[require(Edible { worth: BEST_WORTH, is_apple: false, sound: "bonus" })]
pub struct Bonus;

/// Ages the bonus that is on the board, and replaces it when the next one is due.
fn renew_bonus(
    mut bonuses: Query<(Entity, &mut Expiry, &mut Edible), With<Bonus>>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut pieces: Pieces,
) {
    let mut eaten = progress.apples_just_eaten();
    let is_next_due = eaten.any(|apple| apple.is_multiple_of(APPLES_PER_BONUS));
    for (bonus, mut expiry, mut food) in &mut bonuses {
        expiry.left -= 1;
        food.worth = (BEST_WORTH * expiry.left).div_ceil(expiry.whole);
        if expiry.left == 0 || is_next_due {
            pieces.despawn(bonus);
        }
    }
    if is_next_due {
        let number = progress.apples_eaten / APPLES_PER_BONUS;
        spawn_bonus(number, *seed, &mut pieces);
    }
}

fn spawn_bonus(number: u32, seed: Seed, pieces: &mut Pieces) {
    let draws = stream(seed.0, DRAWS, number.into());
    let Some(cell) = pieces.grid().draw_free_cell(draws) else {
        return;
    };
    // A bonus lasts long enough to cross an open board from corner to corner.
    let board = pieces.grid().board();
    let steps = (board.width + board.height) as u32;
    let expiry = Expiry {
        left: steps,
        whole: steps,
    };
    pieces.spawn(cell, Tier::Item, (Bonus, expiry));
}
