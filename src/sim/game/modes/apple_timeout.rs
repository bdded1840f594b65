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
    ..OptionalRule::new(&APPLE_TIMEOUT.0, plugin)
};
const DRAWS: Purpose = Purpose(3);

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::PlacePieces, age_apples);
}

fn age_apples(
    mut apples: Query<(Entity, &mut Apple)>,
    (rules, seed, mut progress): (Res<Rules>, Res<Seed>, ResMut<Progress>),
    mut pieces: Pieces,
    mut commands: Commands,
) {
    let Some(whole) = rules.options.get(&APPLE_TIMEOUT) else {
        return;
    };
    let stale = apples
        .iter_mut()
        .filter(|(_, apple)| progress.step - apple.since >= whole);
    for (rank, (_, entity, mut apple)) in (0..).zip(by_cell(&pieces, stale)) {
        *apple = Apple::drawn(progress.step);
        progress.is_unsettled = true;
        let draws = stream(seed.0, DRAWS, u64::from(progress.step) << 32 | rank);
        if let Some(cell) = pieces.grid().draw_free_cell(draws) {
            pieces.put(entity, cell, Tier::Item);
        }
    }
    for (entity, apple) in &apples {
        let left = whole - (progress.step - apple.since);
        commands.entity(entity).insert(Expiry { left, whole });
    }
}
