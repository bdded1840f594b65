//! `boxes`: each apple comes in a box, which opens when it is pushed onto a goal.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::apples::Stock;
use crate::sim::game::pushing::helpful_pushes;
use crate::sim::game::{
    Apple, CaptureApp, Cue, DrawnAs, Grid, Hook, Listed, Listing, Move, Placer, Pushable, RuleApp,
    Serving, Sides, Snake, Solid, SolidKind, Tier, by_cell,
};
use crate::sim::rules::options::{OptionOf, switch};
use crate::sim::rules::streams::Purpose;
use crate::sim::rules::{Cell, Tile};

pub const BOXES: OptionOf<bool> = switch("boxes");
pub const RULE: OptionalRule = OptionalRule {
    obstructs: true,
    ..OptionalRule::new(&BOXES.0, plugin).pictured("box")
};
/// With less of the floor free than one part in this many, a snake cannot get round a box.
const LEAST_FREE_PART: usize = 3;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Goal>();
    rule.on(Hook::Start, |mut stock: ResMut<Stock>| {
        stock.replacers.push(BOXES.name)
    })
    .on(Hook::Redirect, push)
    .on(Hook::Fed, unpack)
    .on(Hook::Serve, pack)
    .on(Hook::Settle, free_stuck_boxes);
}

/// There are as many as boxes, and each takes any box.
#[derive(Component, Clone, Hash)]
#[require(DrawnAs::new("goal"), Listed = Listing::of("goal").alone())]
struct Goal;

type Goals<'w, 's> = Query<'w, 's, Entity, With<Goal>>;

fn goal_on(cell: Cell, grid: &Grid, goals: &Goals) -> Option<Entity> {
    grid.all_at(cell, Tier::Floor)
        .find(|floor| goals.contains(*floor))
}

fn pack(apples: Query<(Entity, (&Apple, &Serving))>, stock: Res<Stock>, mut placer: Placer) {
    let step = placer.progress.step;
    let is_due = |(_, (apple, serving)): &(_, (&Apple, &Serving))| {
        stock.is_for(BOXES.name, apple, **serving, step)
    };
    for (goal, apple, (_, &serving)) in by_cell(&placer.pieces, apples.iter().filter(is_due)) {
        let (board, free) = (placer.board(), placer.pieces.grid().free_count());
        let can_be_done = |site| {
            helpful_pushes(
                board,
                site,
                |cell| !placer.is_blocked(cell),
                |cell| cell == goal,
            ) != Sides::default()
        };
        let draws = placer.draws(Purpose::named(BOXES.name), serving.0);
        if free * LEAST_FREE_PART >= board.apple_cells().len()
            && let Some(site) = placer.fair_site(draws, can_be_done)
        {
            let looks = (DrawnAs::new("box"), Listing::of("box").alone());
            placer.pieces.despawn(apple);
            placer.pieces.spawn(goal, Tier::Floor, Goal);
            placer.pieces.spawn(
                site,
                Tier::Item,
                (Solid(SolidKind::Box), Pushable::default(), serving, looks),
            );
        }
    }
}

fn push(
    snakes: Query<(&Snake, &Move)>,
    (boxes, goals): (Query<(), With<Pushable>>, Goals),
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    let grid = placer.pieces.grid();
    let push_by = |(snake, next): (&Snake, &Move)| {
        let item = grid
            .at(next.to?, Tier::Item)
            .filter(|item| boxes.contains(*item))?;
        Some((
            item,
            next.to?,
            grid.board().adjacent(next.to?, snake.heading),
        ))
    };
    let pushes: Vec<_> = snakes.iter().filter_map(push_by).collect();
    let heads_bound_for = |cell| {
        snakes
            .iter()
            .filter(|(_, next)| next.to == Some(cell))
            .count()
    };
    let is_clear = |cell| {
        grid.board().tile(cell) == Tile::Floor
            && [Tier::Item, Tier::Segment]
                .iter()
                .all(|tier| grid.at(cell, *tier).is_none())
            && grid
                .all_at(cell, Tier::Floor)
                .all(|floor| goals.contains(floor))
    };
    let is_uncontested = |from, to| {
        heads_bound_for(from) == 1
            && heads_bound_for(to) == 0
            && pushes.iter().filter(|other| other.2 == to).count() == 1
    };
    let made: Vec<_> = pushes
        .iter()
        .filter(|(_, from, to)| is_clear(*to) && is_uncontested(*from, *to))
        .collect();
    for &(item, _, to) in made {
        placer.pieces.put(item, to, Tier::Item);
        placer.progress.is_unsettled = true;
        cues.write(Cue::sound("push"));
    }
}

fn unpack(
    boxes: Query<(Entity, &Serving), With<Pushable>>,
    goals: Goals,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    for (item, &serving) in boxes {
        let cell = placer.pieces.cell_of(item);
        if let Some(goal) = goal_on(cell, placer.pieces.grid(), &goals) {
            let apple = Apple::placed(placer.progress.step);
            placer.pieces.despawn(goal);
            placer.pieces.despawn(item);
            placer.pieces.spawn(cell, Tier::Item, (apple, serving));
            cues.write(Cue::burst("open", cell, "box"));
        }
    }
}

/// A box that can reach no goal moves to where it can, or else opens by itself.
fn free_stuck_boxes(
    mut boxes: Query<(Entity, (&Serving, &mut Pushable))>,
    goals: Goals,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    if !placer.progress.is_unsettled {
        return;
    }
    // Moving one box can block another.
    for _ in 0..2 {
        let boxes = by_cell(&placer.pieces, &mut boxes);
        let boxes: Vec<_> = boxes
            .into_iter()
            .filter(|(_, item, _)| placer.pieces.is_on_board(*item))
            .collect();
        let is_box = |cell| boxes.iter().any(|(other, ..)| *other == cell);
        let reach = placer.board().reachable_from(&placer.heads(), |cell| {
            !placer.is_blocked(cell) || is_box(cell)
        });
        let mut has_moved_any = false;
        for (cell, item, (&serving, mut pushable)) in boxes {
            let (grid, board) = (placer.pieces.grid(), placer.board());
            let is_open =
                |other| other == cell || (reach[board.index(other)] && !placer.is_blocked(other));
            let pushes_from = |site| {
                helpful_pushes(board, site, is_open, |other| {
                    goal_on(other, grid, &goals).is_some()
                })
            };
            pushable.0 = pushes_from(cell);
            if pushable.0 != Sides::default() {
                continue;
            }
            has_moved_any = true;
            cues.write(Cue::burst("warp", cell, "box"));
            let draws = placer.draws_at(Purpose::named(BOXES.name), cell);
            if let Some(site) =
                placer.fair_site(draws, |site| pushes_from(site) != Sides::default())
            {
                pushable.0 = pushes_from(site);
                placer.pieces.put(item, site, Tier::Item);
            } else {
                give_up(item, serving, &goals, &mut placer);
            }
        }
        if !has_moved_any {
            return;
        }
    }
}

/// A plain apple takes the place of a box and a goal.
fn give_up(item: Entity, serving: Serving, goals: &Goals, placer: &mut Placer) {
    let left = goals.iter().filter(|goal| placer.pieces.is_on_board(*goal));
    let left = by_cell(&placer.pieces, left.map(|goal| (goal, ())));
    let blocked = left.iter().find(|(cell, ..)| placer.is_blocked(*cell));
    let cell = placer.pieces.cell_of(item);
    for piece in blocked
        .or(left.first())
        .map(|goal| goal.1)
        .into_iter()
        .chain([item])
    {
        placer.pieces.despawn(piece);
    }
    let ground = placer.feeding_ground(&placer.heads());
    let draws = placer.draws_at(Purpose::named(BOXES.name), cell);
    let site = placer
        .free_cells(draws)
        .find(|site| ground[placer.board().index(*site)]);
    if let Some(site) = site {
        let apple = Apple::drawn(placer.progress.step);
        placer.pieces.spawn(site, Tier::Item, (apple, serving));
    }
}
