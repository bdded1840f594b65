//! Copies the client's game onto the board, so that a correction looks like a slide and not a jump.

use bevy::prelude::*;

use crate::app::view::{Correction, Glide, centre};
use crate::sim::game::{Capture, DrawnAs, Move, Position, Progress, Snake, TurnQueue};
use crate::sim::rules::Rules;

/// A head that is further than this from where it was shown has jumped by the rules, as through a portal.
const LONGEST_SLIDE_CELLS: f32 = 4.5;

/// What the board's copy of a snake has that the client's lacks.
struct KeptOfSnake {
    index: usize,
    was_alive: bool,
    last_move: Move,
    /// The presses that still wait.
    queue: TurnQueue,
}

/// Replaces the game on the board. The own snake keeps its presses, and a head that a rollback has
/// moved slides to its new place. A system that takes the whole `World` can change anything at once.
pub(super) fn copy_to_board(In((game, own_seat)): In<(Capture, Option<usize>)>, world: &mut World) {
    let step_before = world.resource::<Progress>().step;
    let mut kept = Vec::new();
    for (snake, last_move, queue) in world.query::<(&Snake, &Move, &TurnQueue)>().iter(world) {
        kept.push(KeptOfSnake {
            index: snake.index,
            was_alive: snake.is_alive(),
            last_move: *last_move,
            queue: queue.clone(),
        });
    }
    game.restore(world);
    if world.resource::<Rules>().respawns() {
        settle_pieces(world);
    }

    let steps_taken = world
        .resource::<Progress>()
        .step
        .saturating_sub(step_before);
    let glide = world.resource::<Glide>().0;
    let mut snakes = world.query::<(&Snake, &Move, &mut TurnQueue, &mut Correction)>();
    for (snake, last_move, mut queue, mut correction) in snakes.iter_mut(world) {
        let Some(before) = kept.iter().find(|before| before.index == snake.index) else {
            continue;
        };
        // A snake that comes back to the arena starts afresh, with no presses from its last life.
        if !before.was_alive && snake.is_alive() {
            correction.0 = Vec2::ZERO;
            continue;
        }
        if Some(snake.index) == own_seat {
            *queue = before.queue.clone();
            continue;
        }
        // In a frame of several steps, the head has really passed the cells in between.
        if steps_taken > 1 {
            correction.0 = Vec2::ZERO;
            continue;
        }
        let slip = if steps_taken == 1 {
            head_at(&before.last_move, 1.0) - head_at(last_move, 0.0)
        } else {
            head_at(&before.last_move, glide) - head_at(last_move, glide)
        };
        if slip.length() < LONGEST_SLIDE_CELLS {
            correction.0 += slip;
        }
    }
}

/// A copy may give one fruit's sprite to another. In the arena fruit lies so close together that
/// the view would take that for a move, and slide it.
fn settle_pieces(world: &mut World) {
    let mut pieces = world.query_filtered::<(&Position, &mut Transform), With<DrawnAs>>();
    for (position, mut transform) in pieces.iter_mut(world) {
        transform.translation = centre(position.0).extend(transform.translation.z);
    }
}

/// Where a head is when this share of its move has been made.
fn head_at(made: &Move, share: f32) -> Vec2 {
    centre(made.from).lerp(centre(made.head()), share)
}
