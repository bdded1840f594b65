//! The parts of snakes that lie between cells are listed anew each frame, and shown by a pool of sprites.

use bevy::prelude::*;

use super::{Art, Draw, Picture};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>()
        .add_systems(Update, ink_sketch.in_set(Draw::Ink));
}

/// Spare sprites are hidden up to this many, because the count changes from frame to frame.
const SPARE_SPRITES: usize = 24;

#[derive(Resource, Default)]
pub(super) struct Sketch(Vec<Stroke>);

pub(super) struct Stroke {
    picture: Picture,
    /// Its scale is its size in cells.
    transform: Transform,
    pub tint: Color,
    /// The part of the picture to show, in cells; all of it if `None`.
    pub part: Option<Rect>,
}

impl Sketch {
    pub fn draw(&mut self, picture: impl Into<Picture>, transform: Transform) -> &mut Stroke {
        self.0.push_mut(Stroke {
            picture: picture.into(),
            transform,
            tint: Color::WHITE,
            part: None,
        })
    }
}

#[derive(Component)]
struct Pooled;

fn ink_sketch(
    mut sketch: ResMut<Sketch>,
    mut pool: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
    mut order: Local<Vec<Entity>>,
    mut art: Art,
    mut commands: Commands,
) -> Result {
    let needed = sketch.0.len();
    for (place, stroke) in sketch.0.drain(..).enumerate() {
        let px = art.sprite_px();
        let rect = stroke
            .part
            .map(|part| Rect::from_corners(part.min * px, part.max * px));
        let wanted = Sprite {
            color: stroke.tint,
            rect,
            ..art.sprite(stroke.picture)
        };
        let Some(entity) = order.get(place) else {
            order.push(commands.spawn((Pooled, wanted, stroke.transform)).id());
            continue;
        };
        let (mut sprite, mut transform, mut visibility) = pool.get_mut(*entity)?;
        if (&sprite.image, sprite.color, sprite.rect) != (&wanted.image, wanted.color, wanted.rect)
        {
            *sprite = wanted;
        }
        transform.set_if_neq(stroke.transform);
        visibility.set_if_neq(Visibility::Inherited);
    }
    let kept = order.len().min(needed + SPARE_SPRITES);
    for entity in order.drain(kept..) {
        commands.entity(entity).despawn();
    }
    for entity in &order[needed..] {
        pool.get_mut(*entity)?.2.set_if_neq(Visibility::Hidden);
    }
    Ok(())
}
