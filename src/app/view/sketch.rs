//! A list of things to draw in this frame, for what has no entity of its own.
//!
//! Heads, tails and ghosts are made of a number of parts that changes from frame to frame. Their
//! systems simply list those parts anew each time, and a pool of sprites shows the list.

use bevy::prelude::*;

use super::{Art, Draw, Framing, Layer, Palette, Picture, Stage};

/// Up to this many sprites are hidden and kept when they are not needed, for later frames.
const SPARE_SPRITES: usize = 24;
/// A shadow falls this far down the screen, and is this dark.
pub(super) const SHADOW_CELLS: f32 = 0.16;
const SHADOW_ALPHA: f32 = 0.48;
/// In smaller cells a shadow would hardly show.
const SMALLEST_SHADOWED_CELL_PX: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Sketch>()
        .add_systems(Update, prepare_sketch.in_set(Draw::Paint))
        .add_systems(Update, ink_sketch.in_set(Draw::Ink));
}

#[derive(Resource, Default)]
pub(super) struct Sketch {
    pictures: Vec<SketchedPicture>,
    /// The part of the world that is in the window.
    view: Rect,
    /// The way in the world that is down on the screen, which differs on a turned board.
    pub down: Vec2,
    pub has_shadows: bool,
}

pub(super) struct SketchedPicture {
    picture: Picture,
    /// The scale of this transform is the picture's size in cells.
    transform: Transform,
    pub tint: Color,
}

impl Sketch {
    /// Adds a picture to this frame, and returns it so that the caller can tint it.
    pub fn draw(
        &mut self,
        picture: impl Into<Picture>,
        transform: Transform,
    ) -> &mut SketchedPicture {
        self.pictures.push_mut(SketchedPicture {
            picture: picture.into(),
            transform,
            tint: Color::WHITE,
        })
    }

    /// Adds a picture that casts a shadow on the floor.
    pub fn draw_raised(&mut self, picture: Picture, transform: Transform, opacity: f32) {
        self.draw(picture, transform).tint = Color::WHITE.with_alpha(opacity);
        self.draw_shadow(picture, transform, opacity);
    }

    /// A shadow is the picture itself, tinted black.
    pub fn draw_shadow(&mut self, picture: Picture, mut transform: Transform, opacity: f32) {
        if !self.has_shadows {
            return;
        }
        let offset = self.down * SHADOW_CELLS;
        transform.translation = (transform.translation.xy() + offset).extend(Layer::Shadow.depth());
        self.draw(picture, transform).tint = Color::BLACK.with_alpha(SHADOW_ALPHA * opacity);
    }

    /// Whether anything within this many cells of a point is in the window.
    pub fn sees(&self, point: Vec2, reach: f32) -> bool {
        self.view.inflate(reach).contains(point)
    }
}

fn prepare_sketch(
    camera: Single<&Transform, With<Camera2d>>,
    stage: Res<Stage>,
    framing: Res<Framing>,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) {
    let seen = camera.rotation * (stage.window / framing.cell_px).extend(0.0);
    sketch.view = Rect::from_center_size(camera.translation.xy(), seen.xy().abs());
    sketch.has_shadows = !palette.is_plain && framing.cell_px >= SMALLEST_SHADOWED_CELL_PX;
    sketch.down = camera.down().xy();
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
    let mut pictures = std::mem::take(&mut sketch.pictures);
    pictures.retain(|picture| {
        let at = picture.transform;
        sketch.sees(at.translation.xy(), at.scale.x)
    });
    let needed = pictures.len();
    for (place, sketched) in pictures.into_iter().enumerate() {
        let mut wanted = art.sprite(sketched.picture);
        wanted.color = sketched.tint;
        let Some(entity) = pool.get(place) else {
            pool.push(commands.spawn((Pooled, wanted, sketched.transform)).id());
            continue;
        };
        // Only what differs is written, because Bevy does work for each changed component.
        let (mut sprite, mut transform, mut visibility) = sprites.get_mut(*entity)?;
        if sprite.image != wanted.image || sprite.color != wanted.color {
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
