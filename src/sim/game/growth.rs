//! Growth: a new segment takes the cell that the tail has just left, and then apples are replaced.

use bevy::prelude::*;

use super::apples::restock;
use super::hooks::run_hooks;
use super::{Hook, Move, Pieces, Snake, SnakeTraits, Step, Tier};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        grow_snakes,
        run_hooks(Hook::Fed..=Hook::Fed),
        restock,
        run_hooks(Hook::Serve..=Hook::Settle),
    );
    app.add_systems(FixedUpdate, systems.chain().in_set(Step::Growth));
}

fn grow_snakes(snakes: Query<(&mut Snake, &Move)>, traits: Res<SnakeTraits>, mut pieces: Pieces) {
    for (mut snake, made) in snakes {
        let Some((cell, tail)) = made.old_tail.filter(|_| made.grows) else {
            continue;
        };
        let segment = pieces.spawn(cell, Tier::Segment, tail);
        snake.body.push_back(segment);
        match made.ate_apple {
            true => snake.growing += traits.extra_growth,
            false => snake.growing -= 1,
        }
    }
}
