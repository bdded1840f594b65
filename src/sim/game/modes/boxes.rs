//! `boxes`: each apple comes in a box, which opens when it is pushed onto a goal.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::apples::{Replaceable, Stock};
use crate::sim::game::pushing::helpful_pushes;
use crate::sim::game::{
    Apple, CaptureApp, Cue, DrawnAs, Grid, Hook, Listed, Listing, Move, Placer, Pushable, RuleApp,
    Serving, Snake, Solid, SolidKind, Tier, by_cell,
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
/// Moving one stuck box can block another, so the boxes are checked up to this many times.
const CHECKS: usize = 2;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Goal>();
    rule.on(Hook::Start, claim_apples);
    rule.on(Hook::Redirect, push_boxes);
    rule.on(Hook::Fed, unpack_boxes);
    rule.on(Hook::Serve, pack_apples);
    rule.on(Hook::Settle, free_stuck_boxes);
}

/// A cell on which a box opens. There are as many goals as boxes, and any goal takes any box.
#[derive(Component, Clone, Hash)]
#[require(DrawnAs = DrawnAs::new("goal").lit(), Listed = Listing::of("goal").alone())]
struct Goal;

type Goals<'w, 's> = Query<'w, 's, Entity, With<Goal>>;

fn goal_on(cell: Cell, grid: &Grid, goals: &Goals) -> Option<Entity> {
    grid.all_at(cell, Tier::Floor)
        .find(|floor| goals.contains(*floor))
}

fn claim_apples(mut stock: ResMut<Stock>) {
    stock.replacers.push(BOXES.name);
}

/// Turns each new apple into a goal, and puts a box where it can be pushed to that goal.
fn pack_apples(replaceable: Replaceable, mut placer: Placer) {
    let step = placer.progress.step;
    for (goal, apple, serving) in replaceable.by(BOXES.name, step, &placer.pieces) {
        let Some(site) = site_for_box(goal, serving, &placer) else {
            continue;
        };
        let packed = (
            Solid(SolidKind::Box),
            Pushable::default(),
            serving,
            DrawnAs::new("box"),
            Listing::of("box").alone(),
        );
        placer.pieces.despawn(apple);
        placer.pieces.spawn(goal, Tier::Floor, Goal);
        placer.pieces.spawn(site, Tier::Item, packed);
    }
}

fn site_for_box(goal: Cell, serving: Serving, placer: &Placer) -> Option<Cell> {
    let board = placer.board();
    let free = placer.pieces.grid().free_count();
    if free * LEAST_FREE_PART < board.apple_cells().len() {
        return None;
    }
    let is_open = |cell| !placer.is_blocked(cell);
    let draws = placer.draws(Purpose::named(BOXES.name), serving.0);
    placer.fair_sites(draws).find(|site| {
        helpful_pushes(placer.geometry(), *site, is_open, |cell| cell == goal).is_some()
    })
}

/// A push that a head is about to make.
struct Push {
    piece: Entity,
    from: Cell,
    to: Cell,
}

/// Moves each box that a head aims at. A box that cannot move stays solid, and the head crashes.
fn push_boxes(
    snakes: Query<(&Snake, &Move)>,
    boxes: Query<(), With<Pushable>>,
    goals: Goals,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    let grid = placer.pieces.grid();
    let mut tried = Vec::new();
    for (snake, next) in &snakes {
        if let Some(from) = next.to
            && let Some(piece) = grid.at(from, Tier::Item)
            && boxes.contains(piece)
        {
            let to = grid.board().adjacent(from, snake.heading);
            tried.push(Push { piece, from, to });
        }
    }

    // All the pushes are judged before any is made, so the order of the snakes never matters.
    let mut made = Vec::new();
    for push in &tried {
        if can_take_box(push.to, grid, &goals) && !is_contested(push, &tried, &snakes) {
            made.push(push);
        }
    }
    for push in made {
        placer.pieces.put(push.piece, push.to, Tier::Item);
        placer.progress.is_unsettled = true;
        cues.write(Cue::sound("push"));
    }
}

/// Whether a cell is floor with nothing on it but, perhaps, a goal.
fn can_take_box(cell: Cell, grid: &Grid, goals: &Goals) -> bool {
    grid.board().tile(cell) == Tile::Floor
        && grid.at(cell, Tier::Item).is_none()
        && grid.at(cell, Tier::Segment).is_none()
        && grid
            .all_at(cell, Tier::Floor)
            .all(|floor| goals.contains(floor))
}

/// Whether another head pushes the same box, or a head or another box is bound for the same cell.
fn is_contested(push: &Push, tried: &[Push], snakes: &Query<(&Snake, &Move)>) -> bool {
    let pushers = tried.iter().filter(|other| other.from == push.from);
    let boxes_arriving = tried.iter().filter(|other| other.to == push.to);
    let is_head_arriving = snakes.iter().any(|(_, next)| next.to == Some(push.to));
    pushers.count() > 1 || boxes_arriving.count() > 1 || is_head_arriving
}

/// Turns each box that lies on a goal into an apple.
fn unpack_boxes(
    boxes: Query<(Entity, &Serving), With<Pushable>>,
    goals: Goals,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    for (piece, &serving) in &boxes {
        let cell = placer.pieces.cell_of(piece);
        if let Some(goal) = goal_on(cell, placer.pieces.grid(), &goals) {
            let apple = Apple::placed(placer.progress.step);
            placer.pieces.despawn(goal);
            placer.pieces.despawn(piece);
            placer.pieces.spawn(cell, Tier::Item, (apple, serving));
            cues.write(Cue::burst("open", cell, "box"));
        }
    }
}

type Boxes<'w, 's> = Query<'w, 's, (Entity, (&'static Serving, &'static mut Pushable))>;

/// A box that can reach no goal moves to where it can, or else gives way to a plain apple.
fn free_stuck_boxes(
    mut boxes: Boxes,
    goals: Goals,
    mut placer: Placer,
    mut cues: MessageWriter<Cue>,
) {
    if !placer.progress.is_unsettled {
        return;
    }
    for _ in 0..CHECKS {
        let was_any_stuck = check_boxes(&mut boxes, &goals, &mut placer, &mut cues);
        if !was_any_stuck {
            return;
        }
    }
}

/// Notes each box's helpful pushes, and frees the stuck ones. Returns whether any was stuck.
fn check_boxes(
    boxes: &mut Boxes,
    goals: &Goals,
    placer: &mut Placer,
    cues: &mut MessageWriter<Cue>,
) -> bool {
    let mut boxes = by_cell(&placer.pieces, boxes);
    boxes.retain(|(_, piece, _)| placer.pieces.is_on_board(*piece));
    let geometry = placer.geometry();
    let box_places: Vec<Cell> = boxes
        .iter()
        .map(|(cell, ..)| geometry.place(*cell))
        .collect();
    let can_pass = |cell| !placer.is_blocked(cell) || box_places.contains(&geometry.place(cell));
    let reached = placer.board().reachable_from(&placer.heads(), can_pass);

    let mut was_any_stuck = false;
    for (cell, piece, (&serving, mut pushable)) in boxes {
        let geometry = placer.geometry();
        let is_open = |other| {
            // The box's own cell is open once the box has moved on, and so is the cell opposite.
            let is_left_behind = other == cell
                || (geometry.opposite(cell) == Some(other) && !placer.has_obstacle(other));
            is_left_behind || (reached[geometry.board.index(other)] && !placer.is_blocked(other))
        };
        let is_goal = |other| goal_on(other, placer.pieces.grid(), goals).is_some();
        if let Some(pushes) = helpful_pushes(geometry, cell, is_open, is_goal) {
            pushable.0 = pushes;
            continue;
        }

        was_any_stuck = true;
        cues.write(Cue::burst("warp", cell, "box"));
        let draws = placer.draws_at(Purpose::named(BOXES.name), cell);
        let better = placer.fair_sites(draws).find_map(|site| {
            let pushes = helpful_pushes(geometry, site, is_open, is_goal)?;
            Some((site, pushes))
        });
        if let Some((site, pushes)) = better {
            pushable.0 = pushes;
            placer.pieces.put(piece, site, Tier::Item);
        } else {
            replace_with_apple(piece, serving, goals, placer);
        }
    }
    was_any_stuck
}

/// Takes a box and one goal away, and serves a plain apple in their place.
fn replace_with_apple(piece: Entity, serving: Serving, goals: &Goals, placer: &mut Placer) {
    if let Some(goal) = least_useful_goal(goals, placer) {
        placer.pieces.despawn(goal);
    }
    let cell = placer.pieces.cell_of(piece);
    placer.pieces.despawn(piece);

    let ground = placer.feeding_ground(&placer.heads());
    let draws = placer.draws_at(Purpose::named(BOXES.name), cell);
    let site = placer
        .free_cells(draws)
        .find(|site| ground.includes(*site, placer.board()));
    if let Some(site) = site {
        let apple = Apple::drawn(placer.progress.step);
        placer.pieces.spawn(site, Tier::Item, (apple, serving));
    }
}

/// The first goal that has something solid on it, or else just the first goal.
fn least_useful_goal(goals: &Goals, placer: &Placer) -> Option<Entity> {
    let left = goals.iter().filter(|goal| placer.pieces.is_on_board(*goal));
    left.min_by_key(|goal| {
        let cell = placer.pieces.cell_of(*goal);
        let is_usable = !placer.is_blocked(cell);
        (is_usable, cell)
    })
}
