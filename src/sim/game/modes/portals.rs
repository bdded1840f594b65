//! Portals: a head that would enter one lands on the cell beyond its twin.

use bevy::prelude::*;

use crate::sim::game::{
    CaptureApp, DrawnAs, Grid, Hook, Listing, Move, Pieces, RuleApp, Snake, Tier,
};
use crate::sim::rules::{Cell, Rules, Tile};

pub(super) fn plugin(rule: &mut RuleApp) {
    rule.capture::<Portal>();
    rule.on(Hook::Start, open_portals);
    rule.on(Hook::Redirect, pass_through);
}

/// One of a pair of portals.
#[derive(Component, Clone, Hash)]
pub struct Portal {
    /// The cell of the other portal.
    twin: Cell,
}

fn open_portals(rules: Res<Rules>, mut pieces: Pieces) {
    for cell in rules.board.cells() {
        if let Tile::Link { number, twin } = rules.board.tile(cell) {
            // A map numbers its portals from 1, and marks count from 0.
            let mark = usize::from(number - 1);
            let portal = (
                Portal { twin },
                DrawnAs::new("portal").marked(mark).overhead().lit(),
                Listing::marked("portal", mark).alone(),
            );
            pieces.spawn(cell, Tier::Floor, portal);
        }
    }
}

fn pass_through(mut snakes: Query<(&Snake, &mut Move)>, portals: Query<&Portal>, grid: Res<Grid>) {
    for (snake, mut next) in &mut snakes {
        if let Some(to) = next.to
            && let Some(floor) = grid.at(to, Tier::Floor)
            && let Ok(portal) = portals.get(floor)
        {
            next.to = Some(grid.board().adjacent(portal.twin, snake.heading));
        }
    }
}
