//! The middle of each snake: a tile on every segment, touched only when that segment changes.

use bevy::prelude::*;

use super::snake_ends::{Opacity, end_places};
use super::{Art, Awake, Draw, Layer, Palette, Picture, centre, facing, unit};
use crate::sim::game::{Move, Position, Progress, Segment, Snake, SnakeTraits};

const FADE_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Segment, Sprite>();
    app.register_required_components::<Snake, Opacity>();
    app.add_systems(
        Update,
        (fade_the_fallen, lay_tiles, hide_end_tiles)
            .chain()
            .in_set(Draw::Board),
    );
}

type Tile = (
    &'static Segment,
    &'static Position,
    &'static mut Sprite,
    &'static mut Transform,
);

fn lay_tiles(
    mut segments: ParamSet<(Query<Tile>, Query<Tile, Changed<Segment>>)>,
    snakes: Query<(&Snake, &Opacity)>,
    traits: Res<SnakeTraits>,
    mut art: Art,
) {
    let is_restyled = art.palette.is_changed();
    let lay = |(segment, position, mut sprite, mut transform): (
        &Segment,
        &Position,
        Mut<Sprite>,
        Mut<Transform>,
    )| {
        let Some((snake, opacity)) = snakes
            .iter()
            .find(|(snake, _)| snake.index == segment.snake)
        else {
            return;
        };
        let (name, kind) = match segment.entered == segment.left {
            _ if traits.is_gap(position.0) => ("gap", 2),
            _ if art.palette.blocks => ("block", 0),
            true => ("straight", 0),
            false => ("bend", 1),
        };
        // The bend is drawn turning right.
        let flip_y = unit(segment.entered).perp_dot(unit(segment.left)) > 0.0;
        *sprite = Sprite {
            flip_y,
            color: opacity.tint(),
            ..art.sprite(Picture::new(name, snake.index))
        };
        *transform = Layer::Body
            .at(centre(position.0))
            .with_rotation(facing(segment.entered));
        // Sprites are drawn in batches only while neighbours in depth share an image.
        transform.translation.z += 0.01 * (1 + 3 * snake.index + kind) as f32;
    };
    if is_restyled {
        segments.p0().iter_mut().for_each(lay)
    } else {
        segments.p1().iter_mut().for_each(lay)
    }
}

/// `snake_ends` draws in their place.
fn hide_end_tiles(
    snakes: Query<&Snake>,
    mut tiles: Query<&mut Visibility, With<Segment>>,
    palette: Res<Palette>,
    mut hidden: Local<Vec<Entity>>,
) {
    let ends: Vec<Entity> = snakes
        .iter()
        .filter(|_| !palette.blocks)
        .flat_map(|snake| end_places(snake.body.len()).map(|place| snake.body[place]))
        .collect();
    for segment in hidden.iter().chain(&ends) {
        if let Ok(mut tile) = tiles.get_mut(*segment) {
            tile.set_if_neq(if ends.contains(segment) {
                Visibility::Hidden
            } else {
                Visibility::Inherited
            });
        }
    }
    *hidden = ends;
}

fn fade_the_fallen(
    mut snakes: Query<(&Snake, &Move, &mut Opacity)>,
    mut tiles: Query<&mut Sprite, With<Segment>>,
    progress: Res<Progress>,
    mut awake: ResMut<Awake>,
) -> Result {
    for (snake, made, mut opacity) in &mut snakes {
        if snake.is_alive() {
            // A moment before its death may have been restored.
            opacity.0 = 1.0;
        }
        let ended_the_game = made.crash.is_some() && !progress.can_step();
        if snake.is_alive() || ended_the_game || opacity.0 == 0.0 {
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
