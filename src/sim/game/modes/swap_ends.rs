//! `swap-ends`: after each apple the snake goes on from its tail.

use bevy::prelude::*;

use super::OptionalRule;
use crate::sim::game::{
    CaptureApp, Cue, Hook, Move, Position, RuleApp, Segment, Snake, SnakeTraits, TurnQueue,
};
use crate::sim::rules::options::{OptionOf, switch};

pub const SWAP_ENDS: OptionOf<bool> = switch("swap-ends");
pub const RULE: OptionalRule = OptionalRule::new(&SWAP_ENDS.0, plugin).pictured("mode-swap-ends");
const WAIT_STEPS: u32 = 2;

fn plugin(rule: &mut RuleApp) {
    rule.capture::<Waiting>();
    rule.on(Hook::Start, |mut traits: ResMut<SnakeTraits>| {
        traits.swaps_ends = true
    })
    .on(Hook::Aimed, wait)
    .on(Hook::Fed, swap_ends);
}

/// For this many more steps.
#[derive(Component, Clone, Hash)]
struct Waiting(u32);

fn swap_ends(
    snakes: Query<(Entity, &mut Snake, &mut Move, &mut TurnQueue)>,
    mut segments: Query<(&mut Segment, &Position)>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    for (entity, mut snake, mut made, mut queue) in
        snakes.into_iter().filter(|(_, _, made, _)| made.ate_apple)
    {
        let mut body = segments.iter_many_mut(&snake.body);
        while let Some((mut segment, _)) = body.fetch_next() {
            (segment.entered, segment.left) = (segment.left.opposite(), segment.entered.opposite());
        }
        snake.body.make_contiguous().reverse();
        if let Ok((mut head, at)) = segments.get_mut(snake.head()) {
            (head.left, snake.heading) = (head.entered, head.entered);
            (made.from, made.to, made.old_tail) = (at.0, None, None);
            cues.write(Cue::burst("swap", at.0, "head"));
        }
        queue.clear();
        commands.entity(entity).insert(Waiting(WAIT_STEPS));
    }
}

/// It takes one turn meanwhile. A second could point it at its own neck, so that stays queued.
fn wait(snakes: Query<(Entity, &mut Waiting, &mut Move, &mut TurnQueue)>, mut commands: Commands) {
    for (snake, mut waiting, mut next, mut queue) in snakes {
        if waiting.0 == 0 {
            queue.is_held = false;
            commands.entity(snake).remove::<Waiting>();
        } else {
            waiting.0 -= 1;
            queue.is_held |= next.turned_from.is_some();
            next.to = None;
        }
    }
}
