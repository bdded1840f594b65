//! Movement: the tail entity becomes the new head, so a step costs the same at any length.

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
    // All tails leave before any head arrives, so the order of the snakes never matters.
    for (snake, mut next) in snakes.iter_mut().filter(|(_, next)| next.to.is_some()) {
        segments.get_mut(snake.head())?.left = snake.heading;
        next.old_tail = Some((pieces.lift(snake.tail()), *segments.get(snake.tail())?));
    }
    for (mut snake, next) in &mut snakes {
        let Some(to) = next.to else { continue };
        snake.body.rotate_right(1);
        let mut head = segments.get_mut(snake.head())?;
        (head.entered, head.left) = (snake.heading, snake.heading);
        pieces.put(snake.head(), to, Tier::Segment);
    }
    Ok(())
}
