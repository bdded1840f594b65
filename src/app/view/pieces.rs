//! Gives each piece the sprite that it is `DrawnAs`, and a ring of ticks if its time is running out.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::camera::primitives::Aabb;
use bevy::prelude::*;

use super::glide::ShownGlide;
use super::{Art, Draw, Layer, Picture, ReducedMotion, cell_bounds, centre};
use crate::sim::game::{Apple, Ate, DrawnAs, Expiry, InGame, Position, Progress, Wall};
use crate::sim::rules::Cell;

const TICKS: u32 = 12;
const RING_CELLS: f32 = 1.35;
/// A piece that has moved further than this has jumped, and does not slide.
const SLIDE_CELLS: f32 = 1.9;
/// A new apple swells from this size to that of its cell.
const NEW_APPLE_CELLS: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<DrawnAs, Aabb>(cell_bounds);
    let systems = (
        dress_pieces,
        add_mouthfuls,
        add_timer_rings,
        slide_pieces,
        show_time_left,
        swell_new_apples,
        swallow_mouthfuls,
    );
    app.add_systems(Update, systems.chain().in_set(Draw::Board));
}

/// One tick of the ring round a piece whose time is running out. Ticks are numbered from 0.
#[derive(Component)]
struct TimerTick(u32);

/// A piece that has come from a cell nearby, and glides to its new one as a head does.
#[derive(Component)]
struct Sliding {
    from: Vec2,
    step: u32,
}

/// The picture of food that has just been eaten. The game takes food away as the step runs, while
/// on the screen the head is still gliding up to it.
#[derive(Component)]
#[require(InGame)]
struct Mouthful {
    step: u32,
}

fn piece_sprite(looks: DrawnAs, cell: Cell, art: &mut Art) -> (Sprite, Transform) {
    let layer = if looks.is_overhead {
        Layer::Overhead
    } else {
        Layer::Piece
    };
    let sprite = art.sprite(Picture::new(looks.name, looks.mark));
    (sprite, layer.at(centre(cell)))
}

/// The sprite goes on the game's own entity, so it vanishes when the game despawns the piece.
/// Walls depend on their neighbours, and are left to `walls.rs`.
fn dress_pieces(
    pieces: Query<
        (Entity, &DrawnAs, &Position, Option<&Transform>),
        (Or<(Changed<DrawnAs>, Changed<Position>)>, Without<Wall>),
    >,
    progress: Res<Progress>,
    mut art: Art,
    mut commands: Commands,
) {
    for (piece, looks, position, shown_at) in &pieces {
        let mut piece = commands.entity(piece);
        if let Some(shown_at) = shown_at {
            let from = shown_at.translation.truncate();
            if from.distance(centre(position.0)) < SLIDE_CELLS {
                let step = progress.step;
                piece.insert(Sliding { from, step });
            }
        }
        piece.insert(piece_sprite(*looks, position.0, &mut art));
    }
}

fn add_mouthfuls(
    mut meals: MessageReader<Ate>,
    progress: Res<Progress>,
    mut art: Art,
    mut commands: Commands,
) {
    for meal in meals.read() {
        let step = progress.step;
        commands.spawn((
            Mouthful { step },
            piece_sprite(meal.drawn_as, meal.cell, &mut art),
        ));
    }
}

fn add_timer_rings(expiring: Query<Entity, Added<Expiry>>, mut art: Art, mut commands: Commands) {
    // A child's depth is measured from its parent's.
    let depth = Layer::Timer.depth() - Layer::Piece.depth();
    for piece in &expiring {
        for tick in 0..TICKS {
            let angle = FRAC_PI_2 + TAU * (tick as f32 + 0.5) / TICKS as f32;
            let transform = Transform::from_xyz(0.0, 0.0, depth)
                .with_rotation(Quat::from_rotation_z(angle))
                .with_scale(vec3(RING_CELLS, RING_CELLS, 1.0));
            commands.spawn((
                ChildOf(piece),
                TimerTick(tick),
                art.sprite("tick"),
                transform,
            ));
        }
    }
}

fn slide_pieces(
    pieces: Query<(Entity, &Sliding, &Position, &mut Transform)>,
    progress: Res<Progress>,
    glide: ShownGlide,
    mut commands: Commands,
) {
    for (piece, sliding, position, mut transform) in pieces {
        let part = if sliding.step == progress.step {
            glide.part()
        } else {
            1.0
        };
        let point = sliding.from.lerp(centre(position.0), part);
        transform.translation = point.extend(transform.translation.z);
        if part >= 1.0 {
            commands.entity(piece).remove::<Sliding>();
        }
    }
}

fn show_time_left(ticks: Query<(&TimerTick, &ChildOf, &mut Visibility)>, expiries: Query<&Expiry>) {
    for (tick, child_of, mut visibility) in ticks {
        let ticks_left = match expiries.get(child_of.parent()) {
            Ok(expiry) => (TICKS * expiry.left).div_ceil(expiry.whole),
            Err(_) => 0,
        };
        if tick.0 < ticks_left {
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            visibility.set_if_neq(Visibility::Hidden);
        }
    }
}

fn swell_new_apples(
    apples: Query<(&Apple, &mut Transform)>,
    progress: Res<Progress>,
    glide: ShownGlide,
    reduced_motion: Res<ReducedMotion>,
) {
    for (apple, mut transform) in apples {
        let is_swelling = apple.since == progress.step && !reduced_motion.0;
        let size = if is_swelling {
            NEW_APPLE_CELLS.lerp(1.0, glide.part())
        } else {
            1.0
        };
        let scale = vec3(size, size, 1.0);
        // Writing even the same value would mark the transform as changed, and make work for Bevy.
        if transform.scale != scale {
            transform.scale = scale;
        }
    }
}

fn swallow_mouthfuls(
    mouthfuls: Query<(Entity, &Mouthful, &mut Transform)>,
    progress: Res<Progress>,
    glide: ShownGlide,
    mut commands: Commands,
) {
    let size = 1.0 - glide.part().powi(2);
    for (entity, mouthful, mut transform) in mouthfuls {
        transform.scale = Vec3::splat(size);
        if mouthful.step != progress.step || size <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
