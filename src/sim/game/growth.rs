//! The fifth stage of a step: a snake that ate gets longer, and then missing apples are replaced.

use bevy::prelude::*;

use super::apples::restock;
use super::hooks::run_hooks;
use super::{Hook, Move, Pieces, Snake, SnakeTraits, Step, Tier};

pub(super) fn plugin(app: &mut App) {
    // Snakes grow first, so that a new apple cannot land on the cell that a new segment needs.
    let systems = (
        grow_snakes.run_if(does_any_grow),
        run_hooks(Hook::Fed..=Hook::Fed),
        restock,
        run_hooks(Hook::Serve..=Hook::Finish),
    );
    app.add_systems(FixedUpdate, systems.chain().in_set(Step::Growth));
}

fn does_any_grow(moves: Query<&Move>) -> bool {
    moves.iter().any(|made| made.grows)
}

/// Spawns a new segment on the cell that the tail has just left, so the tail seems to have stayed.
fn grow_snakes(
    mut snakes: Query<(&mut Snake, &Move)>,
    traits: Res<SnakeTraits>,
    mut pieces: Pieces,
) {
    for (mut snake, made) in &mut snakes {
        if made.grows
            && let Some((cell, tail)) = made.old_tail
        {
            let segment = pieces.spawn(cell, Tier::Segment, tail);
            snake.body.push_back(segment);
            update_growth_due(&mut snake, made, &traits);
        }
    }
}

/// In some modes an apple adds more than one cell, and the rest is due in the next steps. A snake
/// that has grown without an apple has just gained one of the cells that were due.
fn update_growth_due(snake: &mut Snake, made: &Move, traits: &SnakeTraits) {
    if made.ate_apple {
        snake.growing += traits.extra_growth;
    } else {
        snake.growing -= 1;
    }
}
