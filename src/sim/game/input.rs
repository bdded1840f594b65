//! The first stage of a step: each snake takes one turn from its queue, and aims at the next cell.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::collision::stop_at_guards;
use super::hooks::{Hooks, queue_hooks, run_hooks};
use super::{
    CaptureApp, Crash, Grid, Guarded, Hook, Move, Obstacle, Position, Progress, Snake, Step, Turns,
};
use crate::sim::rules::Direction;

/// How many presses can wait for their step.
const QUEUED_TURNS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Snake, TurnQueue>();
    app.capture::<TurnQueue>();

    // `run_hooks` gives the modes their say. A plain game skips it.
    let take = (run_hooks(Hook::Overrule..=Hook::Overrule), take_turns);
    app.add_systems(FixedUpdate, take.chain().in_set(Turns::Take));
    let redirect = redirect.in_set(Hooks).after(Turns::Taken);
    app.add_systems(FixedUpdate, redirect.in_set(Step::Input));
}

/// Turns each snake, and writes in its `Move` where its head is going.
///
/// A system's parameters say what it needs, and Bevy passes that in:
///
/// - A `Query` gives every entity that has all the listed components. Those with `&mut` can be
///   changed.
/// - `Res` gives a *resource*, which is a value that exists once, such as the `Grid`. `ResMut`
///   gives one that can be changed.
///
/// A system may return a `Result`, and Bevy reports the error. Here that would be a bug: a head
/// without a `Position`.
fn take_turns(
    mut snakes: Query<(&mut Snake, &mut TurnQueue, &mut Move)>,
    positions: Query<&Position>,
    grid: Res<Grid>,
    mut progress: ResMut<Progress>,
) -> Result {
    progress.begin_step();
    for (mut snake, mut queue, mut next) in &mut snakes {
        if !snake.is_alive() {
            *next = Move {
                from: next.from,
                ..default()
            };
            continue;
        }
        // A query can also look up one entity by its id.
        let head = positions.get(snake.head())?.0;
        *next = Move {
            from: head,
            ..default()
        };
        if queue.gives_up {
            next.crash = Some(Crash::at(head, Obstacle::GaveUp));
            continue;
        }
        if let Some(turn) = queue.take_turn(&snake) {
            next.turned_from = Some(snake.heading);
            snake.heading = turn;
        }
        next.to = Some(grid.board().adjacent(head, snake.heading));
    }
    Ok(())
}

/// Lets the modes change where the heads are going.
fn redirect(world: &mut World, guards: &mut QueryState<(), With<Guarded>>) {
    queue_hooks(Hook::Aimed..=Hook::Redirect, world);
    if guards.iter(world).next().is_some() {
        world.commands().run_system_cached(stop_at_guards);
    }
    queue_hooks(Hook::Carry..=Hook::Carry, world);
}

/// The turns that a snake has yet to take. Two quick presses within one step both count, in order.
///
/// People, pilots and replays all steer by pressing into this queue, and in no other way.
#[derive(Component, Clone, Debug, Hash)]
pub struct TurnQueue {
    turns: VecDeque<Direction>,
    /// While this is set, the turns stay in the queue.
    pub is_held: bool,
    /// When this is set, the next step takes the snake out of the game. With `respawn`, it comes
    /// back once this is cleared.
    pub gives_up: bool,
}

impl Default for TurnQueue {
    fn default() -> Self {
        Self {
            turns: VecDeque::with_capacity(QUEUED_TURNS),
            is_held: false,
            gives_up: false,
        }
    }
}

impl TurnQueue {
    /// Queues a turn unless it is pointless, a reversal or one too many. Returns whether it did.
    pub fn press(&mut self, turn: Direction, snake: &Snake) -> bool {
        let heading_by_then = self.newest().unwrap_or(snake.heading);
        let has_room = self.turns.len() < QUEUED_TURNS;
        let is_accepted = snake.is_alive() && has_room && snake.can_turn(heading_by_then, turn);
        if is_accepted {
            self.turns.push_back(turn);
        }
        is_accepted
    }

    pub fn clear(&mut self) {
        self.turns.clear();
    }

    /// Removes the turn that is next, for a game that is stepped in another world.
    pub fn pop(&mut self) -> Option<Direction> {
        self.turns.pop_front()
    }

    /// The turn that was queued last.
    pub fn newest(&self) -> Option<Direction> {
        self.turns.back().copied()
    }

    /// Removes the turn for this step, and returns it if the snake can still take it.
    fn take_turn(&mut self, snake: &Snake) -> Option<Direction> {
        if self.is_held {
            return None;
        }
        // A snake of one cell may reverse, but it may have grown since the press.
        self.pop()
            .filter(|turn| snake.can_turn(snake.heading, *turn))
    }
}
