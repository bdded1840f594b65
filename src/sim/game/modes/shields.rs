//! `shields`: an apple can only be entered through its open sides.

use bevy::prelude::*;
use rand::RngExt;

use super::OptionalRule;
use crate::sim::game::{
    Apple, CaptureApp, Crash, Cue, Grid, Guarded, Hook, Listed, Listing, Move, Obstacle, Placer,
    RuleApp, Serving, Sides, Snake, SolidKind, Tier, Trims, by_cell,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;
use crate::sim::rules::{Cell, Direction, Tile};

pub const SHIELDS: OptionOf<bool> = switch("shields");
pub const RULE: OptionalRule = OptionalRule {
    obstructs: true,
    ..OptionalRule::new(&SHIELDS.0, plugin).pictured("mode-shields")
};

fn plugin(rule: &mut RuleApp) {
    rule.capture::<CheckedOn>();
    rule.on(Hook::Redirect, block_heads)
        .on(Hook::Settle, raise_shields)
        .on(Hook::Settle, keep_a_side_open);
}

/// Where the apple lay when its open side was last known to be in reach.
#[derive(Component, Clone, Hash)]
struct CheckedOn(Option<Cell>);

fn block_heads(
    snakes: Query<(&Snake, &mut Move)>,
    guards: Query<&Guarded>,
    grid: Res<Grid>,
    mut cues: MessageWriter<Cue>,
) {
    for (snake, mut next) in snakes {
        if let Some(cell) = next.to
            && let Some(item) = grid.at(cell, Tier::Item)
            && guards
                .get(item)
                .is_ok_and(|guarded| guarded.0[snake.heading.opposite() as usize])
        {
            let obstacle = Obstacle::Solid(SolidKind::Shield);
            next.crash = Some(Crash { obstacle, cell });
            cues.write(Cue::sound("clang"));
        }
    }
}

/// A new apple that cannot be moved away from the heads goes bare.
fn raise_shields(
    apples: Query<(Entity, (&Apple, &Serving, &mut Trims, &mut Listed))>,
    mut placer: Placer,
    mut commands: Commands,
) {
    let (step, purpose) = (placer.progress.step, Purpose::named(SHIELDS.name));
    let new = apples
        .into_iter()
        .filter(|(_, (apple, ..))| apple.since == step);
    for (mut cell, item, (apple, serving, mut trims, mut listed)) in by_cell(&placer.pieces, new) {
        let near = placer.near_heads();
        if near.contains(&cell) && apple.is_drawn {
            let ground = placer.feeding_ground(&placer.heads());
            let far = placer
                .far_cells(placer.draws_at(purpose, cell))
                .find(|site| ground[placer.board().index(*site)]);
            cell = far.unwrap_or(cell);
            placer.pieces.put(item, cell, Tier::Item);
        }
        if near.contains(&cell) {
            show(Sides::default(), &mut trims, &mut listed);
            commands.entity(item).remove::<(Guarded, CheckedOn)>();
        } else {
            // A bit for each side: neither none nor all.
            let bits = placer.draws(purpose, serving.0).random_range(1..15u32);
            let sides = Direction::ALL
                .map(|side| bits >> placer.board().folded(cell, side) as u32 & 1 == 1);
            commands
                .entity(item)
                .insert((Guarded(sides), CheckedOn(None)));
        }
    }
}

fn keep_a_side_open(
    apples: Query<(
        Entity,
        &mut Guarded,
        &mut CheckedOn,
        &mut Trims,
        &mut Listed,
    )>,
    placer: Placer,
) {
    let cells: Vec<Cell> = apples
        .iter()
        .map(|(item, ..)| placer.pieces.cell_of(item))
        .collect();
    let has_moved = apples
        .iter()
        .zip(&cells)
        .any(|((_, _, checked, ..), cell)| checked.0 != Some(*cell));
    if !has_moved && !placer.progress.is_unsettled {
        return;
    }
    let board = placer.board();
    let reach = board.reachable_from(&placer.heads(), |cell| {
        !placer.is_blocked(cell) && !cells.contains(&cell)
    });
    for (item, mut guarded, mut checked, mut trims, mut listed) in apples {
        let cell = placer.pieces.cell_of(item);
        let sides = Direction::ALL.map(|side| board.folded(cell, side));
        let is_in_reach = |side: &Direction| {
            let outside = board.landing(cell, *side);
            board.tile(outside) == Tile::Floor && reach[board.index(outside)]
        };
        let open: Vec<Direction> = sides
            .into_iter()
            .filter(|side| !guarded.0[*side as usize])
            .collect();
        if !open.iter().any(is_in_reach)
            && let Some(side) = sides.into_iter().find(is_in_reach)
        {
            // The shield moves to a side where it is in nobody's way.
            guarded.0.swap(side as usize, open[0] as usize);
        }
        checked.0 = Some(cell);
        show(guarded.0, &mut trims, &mut listed);
    }
}

fn show(sides: Sides, trims: &mut Trims, listed: &mut Listed) {
    let shielded = || {
        Direction::ALL
            .into_iter()
            .filter(move |side| sides[*side as usize])
    };
    trims.point(
        "shield",
        shielded().map(|side| Cell::default().toward(side)),
    );
    listed.0.retain(|listing| listing.kind != "shield");
    let sides: Vec<_> = shielded().map(Direction::name).collect();
    if !sides.is_empty() {
        listed.0.push(Listing {
            sides,
            ..Listing::of("shield")
        });
    }
}
