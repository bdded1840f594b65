//! `swap-ends`: after each apple the snake goes on from its tail.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::OptionalRule;
use super::shrink::buries_nothing;
use crate::sim::game::{
    CaptureApp, Closing, Cue, Hook, Move, Position, RuleApp, Segment, Snake, SnakeTraits,
    TurnQueue, Wall,
};
use crate::sim::rules::Rules;
use crate::sim::rules::options::{OptionOf, switch};

pub const SWAP_ENDS: OptionOf<bool> = switch("swap-ends");
pub const RULE: OptionalRule = OptionalRule::new(&SWAP_ENDS.0, plugin).pictured("mode-swap-ends");
/// After a swap, the snake waits for this many steps, so that its player can find the new head.
const WAIT_STEPS: u32 = 2;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Waiting>();
    rule.on(Hook::Start, warn_pilots);
    rule.on(Hook::Aimed, wait);
    rule.on(Hook::Fed, swap_ends);
}

/// A snake with this component stays in place for this many more steps.
#[derive(Component, Clone, Hash)]
pub struct Waiting(pub u32);

fn warn_pilots(mut traits: ResMut<SnakeTraits>) {
    traits.swaps_ends = true;
}

/// The walls of `shrink`, which may rise under a tail.
#[derive(SystemParam)]
struct ClosingWalls<'w, 's> {
    rules: Res<'w, Rules>,
    positions: Query<'w, 's, &'static Position>,
    walls: Query<'w, 's, &'static Position, Or<(With<Wall>, With<Closing>)>>,
}

impl ClosingWalls<'_, '_> {
    /// Whether a tail lies in a wall or where one is about to rise, and so must not become the head.
    fn hold(&self, tail: Entity) -> bool {
        let cell = self.positions.get(tail).ok();
        buries_nothing(&self.rules) && self.walls.iter().any(|wall| Some(wall) == cell)
    }
}

fn swap_ends(
    mut snakes: Query<(Entity, &mut Snake, &mut Move, &mut TurnQueue)>,
    mut segments: Query<(&mut Segment, &Position)>,
    walls: ClosingWalls,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    for (entity, mut snake, mut made, mut queue) in &mut snakes {
        if !made.ate_apple || walls.hold(snake.tail()) {
            continue;
        }
        snake.body.make_contiguous().reverse();
        for part in &snake.body {
            if let Ok((mut segment, _)) = segments.get_mut(*part) {
                let before = *segment;
                segment.entered = before.left.opposite();
                segment.left = before.entered.opposite();
            }
        }
        if let Ok((mut head, position)) = segments.get_mut(snake.head()) {
            head.left = head.entered;
            snake.heading = head.entered;
            // The view must not slide the new head along the move that the old head has made.
            made.from = position.0;
            made.to = None;
            made.old_tail = None;
            cues.write(Cue::burst("swap", position.0, "head"));
        }
        queue.clear();
        commands.entity(entity).insert(Waiting(WAIT_STEPS));
    }
}

/// Holds each waiting snake back. It may take one turn meanwhile. A second turn could point it at
/// its own neck, so that one stays in the queue until the snake has moved.
fn wait(
    mut snakes: Query<(Entity, &mut Waiting, &mut Move, &mut TurnQueue)>,
    mut commands: Commands,
) {
    for (snake, mut waiting, mut next, mut queue) in &mut snakes {
        if waiting.0 == 0 {
            queue.is_held = false;
            commands.entity(snake).remove::<Waiting>();
            continue;
        }
        waiting.0 -= 1;
        next.to = None;
        if next.turned_from.is_some() {
            queue.is_held = true;
        }
    }
}
