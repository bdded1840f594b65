//! Keeps the board stocked with apples, each drawn from a random stream of its own.

use bevy::prelude::*;

use super::growth::grow_snakes;
use super::{
    Apple, CaptureApp, Hook, LayOut, NewGame, Pieces, Progress, Seed, Settled, Step, Tier,
};
use crate::rules::streams::{Purpose, stream};

pub(super) fn plugin(app: &mut App) {
    app.capture_resource::<Stock>().add_systems(
        NewGame,
        (
            reset_stock.in_set(LayOut),
            restock.in_set(Restock).after(LayOut).before(Settled),
        ),
    );
    app.add_systems(
        FixedUpdate,
        restock
            .in_set(Restock)
            .in_set(Step::Growth)
            .after(grow_snakes)
            .before(Hook::PlacePieces),
    );
}

/// In `NewGame` and in each step: missing apples appear.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Restock;

#[derive(Resource, Clone, Hash)]
pub(super) struct Stock {
    /// How many apples the board should hold.
    pub wanted: usize,
    drawn: u64,
}

fn reset_stock(mut commands: Commands) {
    commands.insert_resource(Stock {
        wanted: 1,
        drawn: 0,
    });
}

fn restock(
    apples: Query<(), With<Apple>>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut stock: ResMut<Stock>,
    mut pieces: Pieces,
) {
    for _ in apples.iter().len()..stock.wanted {
        let Some(cell) = pieces
            .grid()
            .draw_free_cell(stream(seed.0, Purpose::APPLE, stock.drawn))
        else {
            return;
        };
        stock.drawn += 1;
        pieces.spawn(
            cell,
            Tier::Item,
            Apple {
                since: progress.step,
            },
        );
    }
}
