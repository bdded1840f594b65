//! `apple-timeout N`: an apple left for N steps moves to another cell.

use bevy::prelude::*;

use super::{OptionalRule, Placing};
use crate::game::apples::Restock;
use crate::game::{Apple, Expiry, NewGame, Pieces, Progress, Seed, Settled, Tier};
use crate::rules::Rules;
use crate::rules::options::{OptionOf, count};
use crate::rules::streams::{Purpose, stream};

pub const APPLE_TIMEOUT: OptionOf<u32> = count(
    "apple-timeout",
    1..=1_000_000,
    "An apple left for this many steps moves elsewhere",
);
pub const RULE: OptionalRule = OptionalRule {
    suits_filler: true,
    ..OptionalRule::new(&APPLE_TIMEOUT.0, plugin)
};
const DRAWS: Purpose = Purpose(3);

fn plugin(app: &mut App) {
    app.add_systems(NewGame, age_apples.after(Restock).before(Settled))
        .add_systems(FixedUpdate, age_apples.in_set(Placing(APPLE_TIMEOUT.name)));
}

fn age_apples(
    mut apples: Query<(Entity, &mut Apple)>,
    (rules, seed, progress): (Res<Rules>, Res<Seed>, Res<Progress>),
    mut pieces: Pieces,
    mut commands: Commands,
) {
    let Some(whole) = rules.options.get(&APPLE_TIMEOUT) else {
        return;
    };
    let is_stale = |apple: &Apple| progress.step - apple.since >= whole;
    let mut stale: Vec<_> = apples
        .iter_mut()
        .filter(|(_, apple)| is_stale(apple))
        .collect();
    // The order of a query is not the same everywhere; the order of cells is.
    stale.sort_by_key(|(entity, _)| pieces.cell_of(*entity));
    for (rank, (entity, mut apple)) in (0..).zip(stale) {
        apple.since = progress.step;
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
