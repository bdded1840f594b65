//! The middle of each snake: a tile on every segment, touched only when that segment changes.

use bevy::prelude::*;

use super::snake_ends::end_places;
use super::{Art, Awake, Draw, Layer, Picture, centre, facing, unit};
use crate::game::{Move, Position, Progress, Segment, Snake};

const FADE_SECONDS: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Segment, Sprite>();
    app.register_required_components::<Snake, Opacity>();
    app.register_required_components::<Snake, HiddenTiles>();
    app.add_systems(
        Update,
        (lay_tiles, hide_end_tiles, fade_the_fallen).in_set(Draw::Board),
    );
}

/// Below 1 for a snake that has died in a game that goes on.
#[derive(Component)]
pub(super) struct Opacity(pub f32);

impl Default for Opacity {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Opacity {
    pub fn tint(&self) -> Color {
        Color::WHITE.with_alpha(self.0)
    }
}

/// The segments near either end, where `snake_ends` draws instead.
#[derive(Component, Default)]
struct HiddenTiles(Vec<Entity>);

type Tile = (
    &'static Segment,
    &'static Position,
    &'static mut Sprite,
    &'static mut Transform,
);

fn lay_tiles(
    mut segments: ParamSet<(Query<Tile>, Query<Tile, Changed<Segment>>)>,
    snakes: Query<(&Snake, &Opacity)>,
    mut art: Art,
) {
    let is_restyled = art.palette.is_changed();
    let lay = |(segment, position, mut sprite, mut transform): (
        &Segment,
        &Position,
        Mut<Sprite>,
        Mut<Transform>,
    )| {
        let Ok((snake, opacity)) = snakes.get(segment.snake) else {
            return;
        };
        let (name, kind) = match segment.entered == segment.left {
            _ if art.palette.blocks => ("block", 0),
            true => ("straight", 0),
            false => ("bend", 1),
        };
        // The bend is drawn turning right.
        let flip_y = unit(segment.entered).perp_dot(unit(segment.left)) > 0.0;
        *sprite = Sprite {
            flip_y,
            color: opacity.tint(),
            ..art.sprite(Picture {
                name,
                variant: snake.index,
            })
        };
        *transform = Layer::Body
            .at(centre(position.0))
            .with_rotation(facing(segment.entered));
        // Sprites are drawn in batches only while neighbours in depth share an image.
        transform.translation.z += 0.01 * (1 + 2 * snake.index + kind) as f32;
    };
    if is_restyled {
        segments.p0().iter_mut().for_each(lay)
    } else {
        segments.p1().iter_mut().for_each(lay)
    }
}

fn hide_end_tiles(
    mut snakes: Query<(Ref<Snake>, &mut HiddenTiles)>,
    mut tiles: Query<&mut Visibility, With<Segment>>,
    palette: Res<super::Palette>,
) -> Result {
    for (snake, mut hidden) in snakes
        .iter_mut()
        .filter(|(snake, _)| snake.is_changed() || palette.is_changed())
    {
        for segment in hidden.0.drain(..) {
            *tiles.get_mut(segment)? = Visibility::Inherited;
        }
        if !palette.blocks {
            hidden
                .0
                .extend(end_places(snake.body.len()).map(|place| snake.body[place]));
        }
        for segment in &hidden.0 {
            *tiles.get_mut(*segment)? = Visibility::Hidden;
        }
    }
    Ok(())
}

fn fade_the_fallen(
    mut snakes: Query<(&Snake, &Move, &mut Opacity)>,
    mut tiles: Query<&mut Sprite, With<Segment>>,
    progress: Res<Progress>,
    mut awake: ResMut<Awake>,
) -> Result {
    for (snake, made, mut opacity) in &mut snakes {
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
