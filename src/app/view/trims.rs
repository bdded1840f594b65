//! What is drawn with a piece: its `Trims`, and an arrow for each helpful push.

use bevy::prelude::*;

use super::{Art, Draw, Picture};
use crate::sim::game::{Pushable, Trim, Trims};
use crate::sim::rules::{Cell, Direction};

/// A trim stands out a little from its cell, so that the piece itself stays in sight.
const TRIM_CELLS: f32 = 1.25;
// These depths are measured from the piece. A wide trim lies under it, and a tag over all else.
const WIDE_DEPTH: f32 = -0.5;
const TRIM_DEPTH: f32 = 0.3;
const TAG_DEPTH: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_trims.in_set(Draw::Board));
}

#[derive(Component)]
struct TrimSprite;

/// Each trim is a child of its piece. Bevy moves children with their parent, and despawns them
/// with it.
fn dress_trims(
    pieces: Query<
        (Entity, Option<&Trims>, Option<&Pushable>, Option<&Children>),
        Or<(Changed<Trims>, Changed<Pushable>)>,
    >,
    trim_sprites: Query<Entity, With<TrimSprite>>,
    mut art: Art,
    mut commands: Commands,
) {
    for (piece, trims, pushable, children) in &pieces {
        if let Some(children) = children {
            for outdated in trim_sprites.iter_many(children) {
                commands.entity(outdated).despawn();
            }
        }
        let mut wanted = trims.map(|trims| trims.0.clone()).unwrap_or_default();
        if let Some(pushable) = pushable {
            wanted.extend(push_arrows(pushable));
        }
        for trim in wanted {
            let picture = Picture::new(trim.name, trim.mark);
            let transform = trim_transform(trim, picture);
            commands.spawn((ChildOf(piece), TrimSprite, art.sprite(picture), transform));
        }
    }
}

fn push_arrows(pushable: &Pushable) -> impl Iterator<Item = Trim> {
    Direction::ALL
        .into_iter()
        .filter(|way| pushable.0[*way as usize])
        .map(|way| Trim::facing("push", Cell::default().toward(way)))
}

fn trim_transform(trim: Trim, picture: Picture) -> Transform {
    let (size, depth) = if picture.cells_high() > 1.0 {
        (picture.cells_high(), WIDE_DEPTH)
    } else if trim.name == "tag" {
        (TRIM_CELLS, TAG_DEPTH)
    } else {
        (TRIM_CELLS, TRIM_DEPTH)
    };
    let angle = vec2(trim.facing.x as f32, -trim.facing.y as f32).to_angle();
    Transform::from_xyz(0.0, 0.0, depth)
        .with_rotation(Quat::from_rotation_z(angle))
        .with_scale(vec3(size, size, 1.0))
}
