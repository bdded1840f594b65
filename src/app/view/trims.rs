//! What is drawn with a piece: its `Trims`, and an arrow for each helpful push.

use bevy::prelude::*;

use super::{Art, Draw, Picture};
use crate::sim::game::{Pushable, Trim, Trims};
use crate::sim::rules::{Cell, Direction};

/// They stand out a little from their cell, so that the piece itself stays in sight.
const TRIM_CELLS: f32 = 1.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, dress_trims.in_set(Draw::Board));
}

#[derive(Component)]
struct TrimSprite;

fn dress_trims(
    pieces: Query<
        (Entity, AnyOf<(&Trims, &Pushable)>, Option<&Children>),
        Or<(Changed<Trims>, Changed<Pushable>)>,
    >,
    old: Query<Entity, With<TrimSprite>>,
    mut art: Art,
    mut commands: Commands,
) {
    for (piece, (trims, pushable), children) in &pieces {
        for sprite in old.iter_many(children.into_iter().flatten()) {
            commands.entity(sprite).despawn();
        }
        let pushes = Direction::ALL
            .into_iter()
            .filter(|way| pushable.is_some_and(|pushable| pushable.0[*way as usize]));
        let arrows = pushes.map(|way| Trim::facing("push", Cell::default().toward(way)));
        for trim in trims
            .iter()
            .flat_map(|trims| trims.0.iter().copied())
            .chain(arrows)
        {
            let picture = Picture::new(trim.name, trim.mark);
            let (size, depth) = match picture.cells_high() {
                1.0 => (TRIM_CELLS, if trim.name == "tag" { 0.6 } else { 0.3 }),
                wide => (wide, -0.5),
            };
            let turn = vec2(trim.facing.x as f32, -trim.facing.y as f32).to_angle();
            let place =
                Transform::from_xyz(0.0, 0.0, depth).with_rotation(Quat::from_rotation_z(turn));
            commands.spawn((
                ChildOf(piece),
                TrimSprite,
                art.sprite(picture),
                place.with_scale(vec3(size, size, 1.0)),
            ));
        }
    }
}
