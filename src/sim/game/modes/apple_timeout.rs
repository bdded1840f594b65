//! `apple-timeout N`: an apple left for N steps moves to another cell.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{Apple, Expiry, Hook, Pieces, Progress, RuleApp, Seed, Tier, by_cell};
use crate::sim::rules::Rules;
use crate::sim::rules::options::{OptionOf, count};
use crate::sim::rules::streams::{Purpose, stream};

pub const APPLE_TIMEOUT: OptionOf<u32> = count("apple-timeout", 1..=1_000_000);
pub const RULE: OptionalRule = OptionalRule {
    choices: &[10, 25, 50, 100],
    suits_filler: true,
    suits_respawn: true,
    ..OptionalRule::new(&APPLE_TIMEOUT.0, plugin)
};
const DRAWS: Purpose = Purpose(3);

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::PlacePieces, age_apples);
}

/// Moves the apples whose time is up, and gives every apple its countdown.
fn age_apples(
    mut apples: Query<(Entity, &mut Apple)>,
    rules: Res<Rules>,
    seed: Res<Seed>,
    mut progress: ResMut<Progress>,
    mut pieces: Pieces,
    mut commands: Commands,
) {
    let Some(timeout) = rules.options.get(&APPLE_TIMEOUT) else {
        return;
    };
    let step = progress.step;
    let stale = apples
        .iter_mut()
        .filter(|(_, apple)| step - apple.since >= timeout);
    for (place, (_, entity, mut apple)) in by_cell(&pieces, stale).into_iter().enumerate() {
        *apple = Apple::drawn(step);
        progress.is_unsettled = true;
        // Each hop has a random stream of its own, numbered by the step and the apple's place.
        let number = (u64::from(step) << 32) | place as u64;
        if let Some(cell) = pieces.grid().draw_free_cell(stream(seed.0, DRAWS, number)) {
            pieces.put(entity, cell, Tier::Item);
        }
    }
    for (entity, apple) in &apples {
        commands.entity(entity).insert(Expiry {
            left: timeout - (step - apple.since),
            whole: timeout,
        });
    }
}
