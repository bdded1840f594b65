//! Growth: a new segment takes the cell that the tail has just left.

use bevy::prelude::*;

use super::{Move, Pieces, Snake, Step, Tier};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, grow_snakes.in_set(Step::Growth));
}

pub(super) fn grow_snakes(mut snakes: Query<(&mut Snake, &Move)>, mut pieces: Pieces) {
    for (mut snake, made) in &mut snakes {
        let Some((cell, tail)) = made.old_tail.filter(|_| made.grows) else {
            continue;
        };
        let segment = pieces.spawn(cell, Tier::Segment, tail);
        snake.body.push_back(segment);
        if !made.ate_apple {
            snake.growing -= 1;
        }
    }
}
