//! The second stage of a step: a snake that aims at the edge, a wall or a body dies.
//!
//! Nothing has moved yet, but every head is judged as if all the snakes had. So a head may follow
//! right behind a tail, and the order of the players never matters.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::hooks::run_hooks;
use super::plans::{Plan, Plans};
use super::{
    Crash, DiedOn, Edible, Grid, Hazards, Hook, Move, Obstacle, Pieces, Progress, Segment, Snake,
    SnakeTraits, SolidKind, Step, Tier,
};
use crate::sim::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Crashed>();
    let systems = (
        find_crashes,
        run_hooks(Hook::Judge..=Hook::Reprieve),
        kill_crashed.run_if(has_any_crashed),
    );
    app.add_systems(FixedUpdate, systems.chain().in_set(Step::Collision));
}

/// Tells the rest of the app that a snake has died.
///
/// A *message* is written by one system and read by any number of others. The sound and the
/// effects read this one, and the game needs to know nothing of them.
#[derive(Message, Clone, Copy)]
pub struct Crashed {
    /// The index of the snake that has died.
    pub snake: usize,
    pub crash: Crash,
    /// The index of the snake that has knocked it out, if any has.
    pub by: Option<usize>,
}

/// A head that aims at a piece through a guarded side has crashed. This is judged ahead of the
/// rest, while the head has not yet been carried off to another cell.
pub(super) fn stop_at_guards(mut snakes: Query<(&Snake, &mut Move)>, hazards: Hazards) {
    for (snake, mut next) in &mut snakes {
        if let Some(to) = next.to
            && let Some(kind) = hazards.guard_against(to, snake.heading)
        {
            next.crash = Some(Crash::at(to, Obstacle::Solid(kind)));
        }
    }
}

/// Writes into each snake's `Move` whether it will grow, and what it will run into.
///
/// A `Local` is a value that belongs to one system, and is kept between its runs. Reusing the plans'
/// lists spares a step the cost of allocating.
fn find_crashes(
    mut snakes: Query<(&Snake, &mut Move)>,
    surroundings: Surroundings,
    mut plans: Local<Plans>,
) {
    // Judging one snake takes the plans of all the others, so the plans are collected first.
    plans.clear();
    for (snake, mut next) in &mut snakes {
        let Some(plan) = Plan::of(snake, &next) else {
            continue;
        };
        next.grows = snake.growing > 0 || surroundings.has_apple(plan.to);
        plans.add(plan, if next.grows { None } else { Some(snake.tail()) });
    }
    plans.sort();
    for (snake, mut next) in &mut snakes {
        // A mode may have found a crash already, and then that one stands.
        if !snake.is_alive() || next.crash.is_some() {
            continue;
        }
        next.crash = match Plan::of(snake, &next) {
            Some(plan) => crash_of(plan, &plans, &surroundings),
            None => surroundings.blast_on(next.from),
        };
    }
}

/// The rule itself: how a move ends in a crash, if it does.
fn crash_of(plan: Plan, plans: &Plans, surroundings: &Surroundings) -> Option<Crash> {
    let crash = |obstacle| Crash::at(plan.to, obstacle);
    if !surroundings.grid().board().contains(plan.to) {
        return Some(crash(Obstacle::Edge));
    }
    if let Some(kind) = surroundings.hazards.solid_on(plan.to) {
        return Some(crash(Obstacle::Solid(kind)));
    }
    if let Some(other) = plans.head_met_by(plan) {
        return Some(crash(Obstacle::HeadOn).caused_by(other));
    }
    match surroundings.body_staying_on(plan.to, plans) {
        Some(owner) if owner == plan.snake => return Some(crash(Obstacle::Itself)),
        Some(owner) => return Some(crash(Obstacle::OtherSnake).caused_by(owner)),
        None => {}
    }
    if let Some(blast) = surroundings.blast_on(plan.to) {
        return Some(blast);
    }
    let kind = surroundings.hardened_on(plan.to, plans)?;
    Some(crash(Obstacle::Solid(kind)))
}

fn has_any_crashed(moves: Query<&Move>) -> bool {
    moves.iter().any(|next| next.crash.is_some())
}

/// Stops each snake that has crashed. Its body stays in the picture, but blocks nothing any more.
///
/// `Commands` queues changes to what entities exist and which components they have. Bevy applies
/// the queue after the system has ended, and before the next system in the chain begins.
fn kill_crashed(
    mut snakes: Query<(Entity, &mut Snake, &mut Move)>,
    progress: Res<Progress>,
    mut pieces: Pieces,
    mut crashes: MessageWriter<Crashed>,
    mut commands: Commands,
) {
    for (entity, mut snake, mut next) in &mut snakes {
        let Some(crash) = next.crash else { continue };
        next.to = None;
        snake.death = Some(crash);
        commands.entity(entity).insert(DiedOn(progress.step));
        for segment in &snake.body {
            pieces.lift(*segment);
        }
        crashes.write(Crashed {
            snake: snake.index,
            crash,
            by: crash.by,
        });
    }
}

/// What lies on the board.
///
/// A `SystemParam` bundles several parameters under one name, so that it can have methods. Bevy
/// fills in the two lifetimes: `'w` borrows from the world and `'s` from the system's own state.
#[derive(SystemParam)]
struct Surroundings<'w, 's> {
    traits: Res<'w, SnakeTraits>,
    segments: Query<'w, 's, &'static Segment>,
    hazards: Hazards<'w, 's>,
    foods: Query<'w, 's, &'static Edible>,
}

impl Surroundings<'_, '_> {
    fn grid(&self) -> &Grid {
        &self.hazards.grid
    }

    fn has_apple(&self, cell: Cell) -> bool {
        let Some(item) = self.grid().at(cell, Tier::Item) else {
            return false;
        };
        self.foods.get(item).is_ok_and(|food| food.is_apple)
    }

    /// The crash of a head that ends this step on a cell, if a blast hits that cell.
    fn blast_on(&self, cell: Cell) -> Option<Crash> {
        Some(Crash {
            culprit: self.hazards.blast_on(cell)?,
            ..Crash::at(cell, Obstacle::Blast)
        })
    }

    /// What turns solid on a cell in this step, because the last body leaves it.
    fn hardened_on(&self, cell: Cell, plans: &Plans) -> Option<SolidKind> {
        // A cell only hardens under a body, and most have none.
        self.grid().at(cell, Tier::Segment)?;
        let kind = self.hazards.hardening_on(cell)?;
        let mut segments = self.grid().all_at(cell, Tier::Segment);
        let is_left_bare = segments.all(|segment| plans.is_leaving(segment));
        is_left_bare.then_some(kind)
    }

    /// The index of the snake whose body will still be in the way on a cell after this step.
    fn body_staying_on(&self, cell: Cell, plans: &Plans) -> Option<usize> {
        // Some modes let a head pass over a body.
        if self.traits.can_cross(cell) {
            return None;
        }
        for segment in self.grid().all_at(cell, Tier::Segment) {
            if !plans.is_leaving(segment) {
                return Some(self.segments.get(segment).ok()?.snake);
            }
        }
        None
    }
}
