//! A list of things to draw in this frame, for what has no entity of its own.
//!
//! Heads, tails and ghosts are made of a number of parts that changes from frame to frame. Their
//! systems simply list those parts anew each time, and a pool of sprites shows the list.

use bevy::prelude::*;

use super::{Art, Draw, Picture};

/// Up to this many sprites are hidden and kept when they are not needed, for later frames.
const SPARE_SPRITES: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>()
        .add_systems(Update, ink_sketch.in_set(Draw::Ink));
}

#[derive(Resource, Default)]
pub(super) struct Sketch(Vec<SketchedPicture>);

pub(super) struct SketchedPicture {
    picture: Picture,
    /// The scale of this transform is the picture's size in cells.
    transform: Transform,
    pub tint: Color,
    /// The part of the picture to show, in cells. With `None` all of it shows.
    pub part: Option<Rect>,
}

impl Sketch {
    /// Adds a picture to this frame, and returns it so that the caller can tint or crop it.
    pub fn draw(
        &mut self,
        picture: impl Into<Picture>,
        transform: Transform,
    ) -> &mut SketchedPicture {
        self.0.push_mut(SketchedPicture {
            picture: picture.into(),
            transform,
            tint: Color::WHITE,
            part: None,
        })
    }
}

impl SketchedPicture {
    fn sprite(&self, art: &mut Art) -> Sprite {
        let mut sprite = art.sprite(self.picture);
        sprite.color = self.tint;
        if let Some(part) = self.part {
            let px = art.sprite_px();
            sprite.rect = Some(Rect::from_corners(part.min * px, part.max * px));
        }
        sprite
    }
}

#[derive(Component)]
struct Pooled;

/// The first picture of the sketch goes to the first sprite of the pool, and so on.
fn ink_sketch(
    mut sketch: ResMut<Sketch>,
    mut sprites: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Pooled>>,
    mut pool: Local<Vec<Entity>>,
    mut art: Art,
    mut commands: Commands,
) -> Result {
    let needed = sketch.0.len();
    for (place, sketched) in sketch.0.drain(..).enumerate() {
        let wanted = sketched.sprite(&mut art);
        let Some(entity) = pool.get(place) else {
            pool.push(commands.spawn((Pooled, wanted, sketched.transform)).id());
            continue;
        };
        // Only what differs is written, because Bevy does work for each changed component.
        let (mut sprite, mut transform, mut visibility) = sprites.get_mut(*entity)?;
        if sprite.image != wanted.image
            || sprite.color != wanted.color
            || sprite.rect != wanted.rect
        {
            *sprite = wanted;
        }
        transform.set_if_neq(sketched.transform);
        visibility.set_if_neq(Visibility::Inherited);
    }

    let kept = pool.len().min(needed + SPARE_SPRITES);
    for surplus in pool.drain(kept..) {
        commands.entity(surplus).despawn();
    }
    for spare in &pool[needed..] {
        let (_, _, mut visibility) = sprites.get_mut(*spare)?;
        visibility.set_if_neq(Visibility::Hidden);
    }
    Ok(())
}
