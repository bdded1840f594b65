//! Portals: a head that would enter one lands on the cell beyond its twin.

use bevy::prelude::*;

use super::Legend;
use crate::game::apples::Restock;
use crate::game::{CaptureApp, DrawnAs, Grid, Hook, LayOut, Move, NewGame, Pieces, Snake, Tier};
use crate::rules::{Cell, Rules, Tile};

pub const LEGEND: Legend = (
    "portal",
    "A portal leads to its twin: the one with as many dots.",
);

pub(super) fn plugin(app: &mut App) {
    app.capture::<Portal>()
        .add_systems(NewGame, open_portals.after(LayOut).before(Restock))
        .add_systems(FixedUpdate, pass_through.in_set(Hook::Redirect));
}

#[derive(Component, Clone, Hash)]
pub struct Portal {
    twin: Cell,
}

fn open_portals(rules: Res<Rules>, mut pieces: Pieces) {
    for cell in rules.board.cells() {
        if let Tile::Link { number, twin } = rules.board.tile(cell) {
            let looks = DrawnAs {
                name: "portal",
                mark: usize::from(number - 1),
                is_overhead: true,
            };
            pieces.spawn(cell, Tier::Floor, (Portal { twin }, looks));
        }
    }
}

fn pass_through(snakes: Query<(&Snake, &mut Move)>, portals: Query<&Portal>, grid: Res<Grid>) {
    for (snake, mut next) in snakes {
        let floor = next.to.and_then(|to| grid.at(to, Tier::Floor));
        if let Some(portal) = floor.and_then(|floor| portals.get(floor).ok()) {
            next.to = Some(grid.board().adjacent(portal.twin, snake.heading));
        }
    }
}
