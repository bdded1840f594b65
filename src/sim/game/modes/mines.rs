//! `mines`: each apple plants a mine, which a passing head lights.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    CaptureApp, Crash, Cue, DrawnAs, Expiry, Fuse, Grid, Hook, Listed, Listing, Loose, Move,
    Obstacle, Pieces, Placer, Position, RuleApp, Snake, Solid, SolidKind, Tier, Trim, Trims,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;

pub const MINES: OptionOf<bool> = switch("mines");
pub const RULE: OptionalRule = OptionalRule {
    obstructs: true,
    ..OptionalRule::new(&MINES.0, plugin).pictured("mine")
};
/// Just enough to pass a mine in a straight line.
const FUSE_STEPS: u32 = 3;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Mine>();
    rule.on(Hook::Judge, catch_heads)
        .on(Hook::Fed, burn_fuses)
        .on(Hook::PlacePieces, plant_mines);
}

#[derive(Component, Clone, Hash)]
#[require(Solid(SolidKind::Mine), Loose, DrawnAs::new("mine"))]
struct Mine;

fn showing(fuse: Option<u32>) -> (Trims, Listed) {
    let zone = if fuse.is_some() {
        "wide-blast"
    } else {
        "wide-zone"
    };
    let listing = Listing {
        fuse: Some(fuse),
        ..Listing::of("mine")
    };
    (Trims(vec![Trim::new(zone, 0)]), listing.alone())
}

fn burning(left: u32) -> impl Bundle {
    (
        Fuse(left),
        Expiry {
            left,
            whole: FUSE_STEPS,
        },
        showing(Some(left)),
    )
}

fn plant_mines(mut placer: Placer) {
    for apple in placer.progress.apples_just_eaten() {
        if let Some(site) =
            placer.fair_site(placer.draws(Purpose::named(MINES.name), apple), |_| true)
        {
            placer.pieces.spawn(site, Tier::Item, (Mine, showing(None)));
        }
    }
}

fn catch_heads(
    snakes: Query<(&Snake, &mut Move)>,
    fuses: Query<(&Fuse, &Position)>,
    grid: Res<Grid>,
) {
    for (_, mut next) in snakes
        .into_iter()
        .filter(|(snake, next)| snake.is_alive() && next.crash.is_none())
    {
        let cell = next.to.unwrap_or(next.from);
        if fuses
            .iter()
            .any(|(fuse, at)| fuse.0 == 1 && grid.board().around(at.0).any(|near| near == cell))
        {
            let obstacle = Obstacle::Blast;
            next.crash = Some(Crash { obstacle, cell });
        }
    }
}

fn burn_fuses(
    snakes: Query<(&Snake, &Move)>,
    (lit, unlit): (
        Query<(Entity, &Fuse)>,
        Query<(), (With<Mine>, Without<Fuse>)>,
    ),
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    for (mine, fuse) in lit {
        if fuse.0 > 1 {
            commands.entity(mine).insert(burning(fuse.0 - 1));
            cues.write(Cue::sound("fuse"));
        } else {
            let blasted = pieces.grid().board().around(pieces.cell_of(mine));
            cues.write_batch(blasted.map(|cell| Cue::burst("blast", cell, "wide-blast")));
            pieces.despawn(mine);
        }
    }
    let grid = pieces.grid();
    for (snake, _) in snakes.iter().filter(|(snake, _)| snake.is_alive()) {
        let around = grid.board().around(pieces.cell_of(snake.head()));
        for mine in around
            .filter_map(|cell| grid.at(cell, Tier::Item))
            .filter(|item| unlit.contains(*item))
        {
            commands.entity(mine).insert(burning(FUSE_STEPS));
            cues.write(Cue::sound("fuse"));
        }
    }
}
