//! `statues`: what the body covers at a meal turns to stone behind it, and later crumbles.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    CaptureApp, Crash, Cue, DrawnAs, Grid, Hardening, Hook, Listing, Loose, Move, Obstacle, Pieces,
    Progress, RuleApp, Snake, SnakeTraits, Solid, SolidKind, Tier,
};
use crate::sim::rules::Cell;
use crate::sim::rules::options::{OptionOf, switch};

pub const STATUES: OptionOf<bool> = switch("statues");
pub const RULE: OptionalRule = OptionalRule {
    obstructs: true,
    ..OptionalRule::new(&STATUES.0, plugin).pictured("statue")
};
const APPLES_TO_CRUMBLE: u32 = 2;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Stone>();
    rule.on(Hook::Start, |mut traits: ResMut<SnakeTraits>| {
        traits.petrifies = true
    })
    .on(Hook::Judge, stop_tail_chasers)
    .on(Hook::Fed, set_behind_tails)
    .on(Hook::Fed, weather)
    .on(Hook::Fed, coat_bodies);
}

/// A statue or, while it is `Hardening`, the coat that becomes one. With the apples eaten by then.
#[derive(Component, Clone, Copy, Hash)]
#[require(Loose)]
struct Stone(u32);

type Coats<'w, 's> = Query<'w, 's, (Entity, &'static Stone), With<Hardening>>;

fn coat_on(cell: Cell, grid: &Grid, coats: &Coats) -> Option<(Entity, Stone)> {
    let (coat, stone) = coats.get(grid.at(cell, Tier::Floor)?).ok()?;
    Some((coat, *stone))
}

fn drawing(stone: Stone, progress: &Progress) -> DrawnAs {
    let is_cracked = progress.apples_eaten + 1 >= stone.0 + APPLES_TO_CRUMBLE;
    DrawnAs::new(if is_cracked {
        "statue-cracked"
    } else {
        "statue"
    })
}

/// The cell that a tail leaves is stone by the time that a head gets there.
fn stop_tail_chasers(mut snakes: Query<(&Snake, &mut Move)>, coats: Coats, grid: Res<Grid>) {
    let leaving = snakes
        .iter()
        .filter(|(_, next)| next.to.is_some() && !next.grows);
    let tails: Vec<Entity> = leaving.map(|(snake, _)| snake.tail()).collect();
    for (_, mut next) in &mut snakes {
        if let Some(cell) = next.to.filter(|_| next.crash.is_none())
            && coat_on(cell, &grid, &coats).is_some()
            && grid
                .all_at(cell, Tier::Segment)
                .all(|segment| tails.contains(&segment))
        {
            let obstacle = Obstacle::Solid(SolidKind::Statue);
            next.crash = Some(Crash { obstacle, cell });
        }
    }
}

fn set_behind_tails(
    snakes: Query<(&Snake, &Move)>,
    coats: Coats,
    mut progress: ResMut<Progress>,
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
) {
    for (snake, made) in snakes {
        // The side of its body that a head takes decides what it can reach.
        progress.is_unsettled |=
            made.to.is_some() && coat_on(made.from, pieces.grid(), &coats).is_some();
        let fallen = made
            .crash
            .iter()
            .flat_map(|_| &snake.body)
            .map(|segment| pieces.cell_of(*segment));
        let left: Vec<Cell> = fallen.chain(made.old_tail.map(|(cell, _)| cell)).collect();
        for cell in left {
            if let Some((coat, stone)) = coat_on(cell, pieces.grid(), &coats)
                && pieces.grid().at(cell, Tier::Segment).is_none()
            {
                pieces.despawn(coat);
                if made.old_tail.is_some() {
                    let statue = (
                        stone,
                        Solid(SolidKind::Statue),
                        drawing(stone, &progress),
                        Listing::of("statue").alone(),
                    );
                    pieces.spawn(cell, Tier::Item, statue);
                    cues.write(Cue::sound("stone"));
                }
            }
        }
    }
}

fn weather(
    stones: Query<(Entity, &Stone, &mut DrawnAs, Has<Solid>)>,
    progress: Res<Progress>,
    mut pieces: Pieces,
    mut cues: MessageWriter<Cue>,
) {
    if progress.apples_just_eaten().is_empty() {
        return;
    }
    for (piece, &stone, mut looks, is_solid) in stones {
        if progress.apples_eaten >= stone.0 + APPLES_TO_CRUMBLE {
            cues.write_batch(
                is_solid.then(|| Cue::burst("crumble", pieces.cell_of(piece), "statue")),
            );
            pieces.despawn(piece);
        } else if is_solid {
            *looks = drawing(stone, &progress);
        }
    }
}

fn coat_bodies(
    snakes: Query<(&Snake, &Move)>,
    coats: Coats,
    progress: Res<Progress>,
    mut pieces: Pieces,
) {
    let fed = snakes.iter().filter(|(_, made)| made.ate_apple);
    let mut cells: Vec<Cell> = fed
        .flat_map(|(snake, _)| &snake.body)
        .map(|segment| pieces.cell_of(*segment))
        .collect();
    cells.sort();
    cells.dedup();
    for cell in cells {
        if let Some((older, _)) = coat_on(cell, pieces.grid(), &coats) {
            pieces.despawn(older);
        }
        let coat = (
            Stone(progress.apples_eaten),
            Hardening,
            DrawnAs::new("coat").overhead(),
        );
        pieces.spawn(cell, Tier::Floor, coat);
    }
}
