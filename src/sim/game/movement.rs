//! The third stage of a step: each living snake advances one cell.
//!
//! Only one segment really moves. The tail is picked up and put down in front, as the new head.
//! That looks the same as moving every segment, and it costs the same at any length.

use bevy::prelude::*;

use super::{Move, Pieces, Segment, Snake, Step, Tier};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, advance_snakes.in_set(Step::Movement));
}

fn advance_snakes(
    mut snakes: Query<(&mut Snake, &mut Move)>,
    mut segments: Query<&mut Segment>,
    mut pieces: Pieces,
) -> Result {
    // All the tails leave before any head arrives, so the order of the snakes never matters.
    for (snake, mut next) in &mut snakes {
        if next.to.is_none() {
            continue;
        }
        let mut old_head = segments.get_mut(snake.head())?;
        old_head.left = snake.heading;

        let tail = *segments.get(snake.tail())?;
        let tail_cell = pieces.lift(snake.tail());
        next.old_tail = Some((tail_cell, tail));
    }

    for (mut snake, next) in &mut snakes {
        let Some(to) = next.to else { continue };
        // The last entity of the body becomes the first.
        snake.body.rotate_right(1);
        pieces.put(snake.head(), to, Tier::Segment);

        let mut new_head = segments.get_mut(snake.head())?;
        new_head.entered = snake.heading;
        new_head.left = snake.heading;
    }
    Ok(())
}
