//! The middle of each snake: a tile on every segment, touched only when that segment changes.

use bevy::camera::primitives::Aabb;
use bevy::prelude::*;

use super::sketch::Sketch;
use super::snake_ends::{Opacity, end_places};
use super::stretch::{Stretch, Turn};
use super::{Art, Awake, Draw, Layer, Palette, Picture, cell_bounds, unit};
use crate::sim::game::{Move, Position, Progress, Segment, Snake, SnakeTraits};

/// A snake that dies while the game goes on fades away in this time.
const FADE_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    // The game spawns bare segments and knows nothing of sprites. These lines make Bevy add the
    // second component to every entity that gets the first.
    app.register_required_components::<Segment, Sprite>();
    app.register_required_components_with::<Segment, Aabb>(cell_bounds);
    app.register_required_components::<Snake, Opacity>();
    app.add_systems(
        Update,
        (fade_the_fallen, lay_tiles, hide_end_tiles, cast_shadows)
            .chain()
            .in_set(Draw::Board),
    );
}

/// `Changed<Segment>` lets through only the segments that were written since this system last ran.
/// That is two for each step, however long the snake is.
fn lay_tiles(
    all: Query<Entity, With<Segment>>,
    changed: Query<Entity, Changed<Segment>>,
    mut tiles: Query<(&Segment, &Position, &mut Sprite, &mut Transform)>,
    snakes: Query<(&Snake, &Opacity)>,
    traits: Res<SnakeTraits>,
    mut art: Art,
) -> Result {
    let outdated: Vec<Entity> = if art.palette.is_changed() {
        all.iter().collect()
    } else {
        changed.iter().collect()
    };
    for entity in outdated {
        let (segment, position, mut sprite, mut transform) = tiles.get_mut(entity)?;
        let owner = snakes
            .iter()
            .find(|(snake, _)| snake.index == segment.snake);
        let Some((snake, opacity)) = owner else {
            continue;
        };
        let stretch = Stretch::of(*segment, position.0, &traits);
        let picture = Picture::of_body(stretch, snake.index, &art.palette);
        *sprite = art.sprite(picture);
        sprite.color = opacity.tint();
        *transform = Layer::Body.on_segment(*segment, position.0);
    }
    Ok(())
}

fn cast_shadows(
    snakes: Query<(&Snake, &Opacity)>,
    tiles: Query<(&Segment, &Position, &Transform, &Visibility)>,
    traits: Res<SnakeTraits>,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) {
    if !sketch.has_shadows {
        return;
    }
    for (snake, opacity) in &snakes {
        for (segment, position, transform, visibility) in tiles.iter_many(&snake.body) {
            if visibility == Visibility::Hidden || !sketch.sees(transform.translation.xy(), 1.0) {
                continue;
            }
            let stretch = Stretch::of(*segment, position.0, &traits);
            // A body that runs up or down the screen lies on its own shadow.
            let is_upright = unit(segment.entered).dot(sketch.down).abs() > 0.5;
            if opacity.is_visible() && !(is_upright && stretch.turn == Turn::Straight) {
                let picture = Picture::of_body(stretch, snake.index, &palette);
                sketch.draw_shadow(picture, *transform, opacity.0);
            }
        }
    }
}

/// Hides the tiles of the neck and the tail, because `snake_ends` draws those in motion.
fn hide_end_tiles(
    snakes: Query<&Snake>,
    mut tiles: Query<&mut Visibility, With<Segment>>,
    palette: Res<Palette>,
    mut hidden_before: Local<Vec<Entity>>,
) {
    let mut ends = Vec::new();
    if !palette.blocks {
        for snake in &snakes {
            ends.extend(end_places(snake.body.len()).map(|place| snake.body[place]));
        }
    }
    for segment in hidden_before.iter().chain(&ends) {
        let wanted = if ends.contains(segment) {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        };
        if let Ok(mut visibility) = tiles.get_mut(*segment) {
            visibility.set_if_neq(wanted);
        }
    }
    *hidden_before = ends;
}

/// Fades out each dead snake, except one whose crash ended the game: that is the last picture.
fn fade_the_fallen(
    mut snakes: Query<(&Snake, &Move, &mut Opacity)>,
    mut tiles: Query<&mut Sprite, With<Segment>>,
    progress: Res<Progress>,
    mut awake: ResMut<Awake>,
) -> Result {
    for (snake, last_move, mut opacity) in &mut snakes {
        if snake.is_alive() {
            // The snake may have begun to fade, before a moment from its life was restored.
            opacity.0 = 1.0;
            continue;
        }
        let ended_the_game = last_move.crash.is_some() && !progress.can_step();
        if ended_the_game || !opacity.is_visible() {
            continue;
        }
        opacity.0 = (opacity.0 - awake.frame_seconds / FADE_SECONDS).max(0.0);
        awake.stay();
        for segment in &snake.body {
            tiles.get_mut(*segment)?.color = opacity.tint();
        }
    }
    Ok(())
}
