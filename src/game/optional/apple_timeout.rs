//! `apple-timeout N`: an apple left for N steps moves to another cell.

use bevy::prelude::*;

use crate::game::{Apple, Game, Hook, Occupant, Pieces, Progress, Seed};
use crate::rules::options::APPLE_TIMEOUT;
use crate::rules::streams::{Purpose, stream};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        move_stale_apples.in_set(Hook::Furnish).in_set(MoveApples),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct MoveApples;

fn move_stale_apples(
    mut apples: Query<(Entity, &mut Apple)>,
    game: Res<Game>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut pieces: Pieces,
) {
    let Some(timeout) = game.options.count(&APPLE_TIMEOUT) else {
        return;
    };
    let mut stale: Vec<_> = apples
        .iter_mut()
        .filter(|(_, apple)| progress.step - apple.since >= timeout)
        .collect();
    // The order of a query is not the same everywhere; the order of cells is.
    stale.sort_by_key(|(entity, _)| pieces.cell_of(*entity));
    for (rank, (entity, mut apple)) in (0..).zip(stale) {
        apple.since = progress.step;
        let draws = stream(
            seed.0,
            Purpose::MovedApple,
            u64::from(progress.step) << 32 | rank,
        );
        if let Some(cell) = pieces.grid().draw_free_cell(draws) {
            pieces.put(Occupant::Apple(entity), cell);
        }
    }
}
