//! Gives each piece the sprite that it is `DrawnAs`, and a ring of ticks if its time is running out.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::{Art, Draw, Glide, Layer, Palette, Picture, ReducedMotion, centre};
use crate::sim::game::{Apple, Ate, DrawnAs, Expiry, InGame, Position, Progress};
use crate::sim::rules::Rules;

const TICKS: u32 = 12;
const RING_CELLS: f32 = 1.35;
/// A piece that has moved further than this has jumped.
const SLIDE_CELLS: f32 = 1.9;

pub(super) fn plugin(app: &mut App) {
    let systems = (
        dress_pieces,
        slide_pieces,
        count_ticks,
        swell_new_apples,
        swallow_mouthfuls,
    );
    app.add_systems(Update, systems.chain().in_set(Draw::Board));
}

#[derive(Component)]
struct Tick(u32);

/// It has come to its cell from one nearby, on this step, and glides there as a head does.
#[derive(Component)]
struct Sliding(Vec2, u32);

/// The game has already taken it away, on this step, while the head is still gliding up to it.
#[derive(Component)]
#[require(InGame)]
struct Mouthful(u32);

fn dress_pieces(
    pieces: Query<
        (Entity, &DrawnAs, &Position, Option<&Transform>),
        Or<(Changed<DrawnAs>, Changed<Position>)>,
    >,
    expiring: Query<Entity, Added<Expiry>>,
    mut meals: MessageReader<Ate>,
    (rules, progress): (Res<Rules>, Res<Progress>),
    mut art: Art,
    mut commands: Commands,
) {
    let mut dress = |looks: DrawnAs, cell| {
        let layer = if looks.is_overhead {
            Layer::Overhead
        } else {
            Layer::Piece
        };
        (
            art.sprite(Picture::new(looks.name, looks.mark)),
            layer.at(centre(cell)),
        )
    };
    for (piece, looks, position, shown) in &pieces {
        let from = shown.map(|shown| shown.translation.truncate());
        if let Some(from) = from.filter(|from| from.distance(centre(position.0)) < SLIDE_CELLS) {
            commands.entity(piece).insert(Sliding(from, progress.step));
        }
        // The walls around the board are drawn as its rim.
        match rules.board.contains(position.0) {
            true => commands.entity(piece).insert(dress(*looks, position.0)),
            false => commands.entity(piece).remove::<Sprite>(),
        };
    }
    for meal in meals.read() {
        commands.spawn((Mouthful(progress.step), dress(meal.drawn_as, meal.cell)));
    }
    for (piece, tick) in expiring
        .iter()
        .flat_map(|piece| (0..TICKS).map(move |tick| (piece, tick)))
    {
        let turn = Quat::from_rotation_z(FRAC_PI_2 + TAU * (tick as f32 + 0.5) / TICKS as f32);
        let above = f32::from(Layer::Timer as u8 - Layer::Piece as u8);
        let place =
            Transform::from_xyz(0.0, 0.0, above).with_scale(vec3(RING_CELLS, RING_CELLS, 1.0));
        commands.spawn((
            ChildOf(piece),
            Tick(tick),
            art.sprite("tick"),
            place.with_rotation(turn),
        ));
    }
}

fn slide_pieces(
    pieces: Query<(Entity, &Sliding, &Position, &mut Transform)>,
    (progress, glide, palette): (Res<Progress>, Res<Glide>, Res<Palette>),
    mut commands: Commands,
) {
    for (piece, &Sliding(from, step), position, mut transform) in pieces {
        let part = if step == progress.step {
            glide.shown(&palette)
        } else {
            1.0
        };
        transform.translation = from
            .lerp(centre(position.0), part)
            .extend(transform.translation.z);
        if part >= 1.0 {
            commands.entity(piece).remove::<Sliding>();
        }
    }
}

fn count_ticks(ticks: Query<(&Tick, &ChildOf, &mut Visibility)>, expiries: Query<&Expiry>) {
    for (tick, piece, mut visibility) in ticks {
        let expiry = expiries.get(piece.parent());
        let is_left = expiry.is_ok_and(|time| tick.0 < (TICKS * time.left).div_ceil(time.whole));
        visibility.set_if_neq(if is_left {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}

fn swell_new_apples(
    apples: Query<(&Apple, &mut Transform)>,
    (progress, glide): (Res<Progress>, Res<Glide>),
    (palette, reduced): (Res<Palette>, Res<ReducedMotion>),
) {
    for (apple, transform) in apples {
        let is_new = apple.since == progress.step && !reduced.0;
        let size = if is_new {
            0.3 + 0.7 * glide.shown(&palette)
        } else {
            1.0
        };
        transform
            .map_unchanged(|it| &mut it.scale)
            .set_if_neq(vec3(size, size, 1.0));
    }
}

fn swallow_mouthfuls(
    mouthfuls: Query<(Entity, &Mouthful, &mut Transform)>,
    (progress, glide, palette): (Res<Progress>, Res<Glide>, Res<Palette>),
    mut commands: Commands,
) {
    for (entity, mouthful, mut transform) in mouthfuls {
        transform.scale = Vec3::splat(1.0 - glide.shown(&palette).powi(2));
        if mouthful.0 != progress.step || transform.scale.x <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
