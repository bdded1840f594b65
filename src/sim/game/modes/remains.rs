//! `remains`: every other cell of a crashed snake turns into fruit.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    CaptureApp, DrawnAs, Edible, Expiry, Hook, ListedAs, Move, Pieces, Progress, RuleApp, Snake,
    Tier,
};
use crate::sim::rules::options::{OptionOf, switch};

pub const REMAINS: OptionOf<bool> = switch("remains");
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    suits_respawn: true,
    is_offered: false,
    ..OptionalRule::new(&REMAINS.0, plugin)
};
/// Fruit that nobody eats goes after this many steps, so it never piles up.
const LIFE_STEPS: u32 = 120;
/// It shows a countdown for this many of them.
const WARNING_STEPS: u32 = 15;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Remains>();
    rule.on(Hook::Fed, wither);
    rule.on(Hook::Fed, leave_remains);
}

/// A fruit that a snake has left. It feeds as an apple does. It is no `Apple` and has no `Serving`,
/// so the modes leave it where it lies, and nothing replaces it.
#[derive(Component, Clone, Hash)]
#[require(DrawnAs::new("apple"), ListedAs("apples"))]
#[require(Edible { worth: 1, is_apple: true, sound: "eat" })]
pub struct Remains {
    /// The step on which the fruit goes.
    until: u32,
}

fn leave_remains(snakes: Query<(&Snake, &Move)>, progress: Res<Progress>, mut pieces: Pieces) {
    let until = progress.step + LIFE_STEPS;
    for (snake, made) in &snakes {
        if made.crash.is_none() {
            continue;
        }
        for segment in snake.body.iter().step_by(2) {
            let cell = pieces.cell_of(*segment);
            if pieces.grid().has_room(cell) {
                pieces.spawn(cell, Tier::Item, Remains { until });
            }
        }
    }
}

fn wither(
    fruits: Query<(Entity, &Remains)>,
    progress: Res<Progress>,
    mut pieces: Pieces,
    mut commands: Commands,
) {
    for (fruit, remains) in &fruits {
        let left = remains.until.saturating_sub(progress.step);
        if left == 0 {
            pieces.despawn(fruit);
        } else if left <= WARNING_STEPS {
            commands.entity(fruit).insert(Expiry {
                left,
                whole: WARNING_STEPS,
            });
        }
    }
}
