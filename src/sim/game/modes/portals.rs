//! Portals: a head that would enter one lands on the cell beyond its twin.

use bevy::prelude::*;

use crate::sim::game::{
    CaptureApp, DrawnAs, Grid, Hook, Listing, Move, Pieces, RuleApp, Snake, Tier,
};
use crate::sim::rules::{Cell, Rules, Tile};

pub(super) fn plugin(rule: &mut RuleApp) {
    rule.capture::<Portal>();
    rule.on(Hook::Start, open_portals)
        .on(Hook::Redirect, pass_through);
}

#[derive(Component, Clone, Hash)]
pub struct Portal {
    twin: Cell,
}

fn open_portals(rules: Res<Rules>, mut pieces: Pieces) {
    for cell in rules.board.cells() {
        if let Tile::Link { number, twin } = rules.board.tile(cell) {
            let mark = usize::from(number - 1);
            let looks = (
                DrawnAs::new("portal").marked(mark).overhead(),
                Listing::marked("portal", mark).alone(),
            );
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
