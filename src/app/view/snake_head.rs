//! The head. It looks toward a queued turn at once, so that a press shows before its step comes.

use bevy::prelude::*;

use super::art::HEAD_CELLS;
use super::sketch::Sketch;
use super::snake_ends::{Opacity, spots};
use super::{Awake, Draw, Glide, Layer, Palette, Picture, centre, facing, unit};
use crate::sim::game::modes::grace::Hesitation;
use crate::sim::game::{
    Edible, Face, Grid, Move, Position, Segment, Snake, SnakeTraits, Tier, TurnQueue,
};

/// How quickly the head swings round: the gap shrinks to a third in one over this many seconds.
const SWING_RATE: f32 = 32.0;
const SLIDE_CELLS_A_SECOND: f32 = 11.0;
const NECK_JOINTS_A_CELL: f32 = 5.0;
const GLANCE_RADIANS: f32 = 0.5;
const PUPIL_REACH_CELLS: f32 = 0.07;
const BUMP_CELLS: f32 = 0.04;
/// Small enough for an overhead piece to hide it.
const DUCKED_HEAD_CELLS: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Snake, Bearing>();
    app.register_required_components::<Snake, Correction>();
    app.add_systems(
        Update,
        (draw_heads, mark_obstacles, mark_tails).in_set(Draw::Board),
    );
}

/// The way the head points on screen; `None` before its first frame.
#[derive(Component, Default)]
struct Bearing(Option<Rot2>);

/// How far from its true place the head is drawn. It slides there, after the past has been corrected.
#[derive(Component, Default)]
pub struct Correction(pub Vec2);

fn draw_heads(
    mut snakes: Query<(
        &Snake,
        &Move,
        &TurnQueue,
        Option<&Face>,
        &Opacity,
        (&mut Bearing, &mut Correction),
    )>,
    foods: Query<(), With<Edible>>,
    (grid, traits): (Res<Grid>, Res<SnakeTraits>),
    glide: Res<Glide>,
    palette: Res<Palette>,
    awake: Res<Awake>,
    mut sketch: ResMut<Sketch>,
) {
    for (snake, made, queue, face, opacity, (mut bearing, mut correction)) in
        snakes.iter_mut().filter(|(.., opacity, _)| opacity.0 > 0.0)
    {
        let ahead = unit(snake.heading);
        let gaze = queue
            .newest()
            .filter(|_| snake.is_alive() && face.is_none())
            .map_or(ahead, unit);
        let wanted = Rot2::radians(ahead.to_angle() + GLANCE_RADIANS * ahead.perp_dot(gaze));
        let turn = match bearing.0 {
            _ if palette.blocks => Rot2::radians(gaze.to_angle()),
            Some(turn) => turn
                .slerp(wanted, 1.0 - (-SWING_RATE * awake.frame_seconds).exp())
                .normalize(),
            None => wanted,
        };
        bearing.0 = Some(turn);
        correction.0 = correction
            .0
            .move_towards(Vec2::ZERO, SLIDE_CELLS_A_SECOND * awake.frame_seconds);

        let cell = made.to.unwrap_or(made.from);
        let next = grid.at(grid.board().landing(cell, snake.heading), Tier::Item);
        let is_biting = made.ate || next.is_some_and(|item| foods.contains(item));
        let mut draw = |name, layer: Layer, at: Vec2, size: f32| {
            let transform = layer
                .at(at)
                .with_rotation(Quat::from_rotation_z(turn.as_radians()))
                .with_scale(Vec3::splat(size));
            sketch.draw(Picture::new(name, snake.index), transform).tint = opacity.tint();
        };
        let (from, part) = match made.to {
            Some(_) if !palette.blocks => (made.from, glide.0),
            _ => (cell.toward(snake.heading.opposite()), 1.0),
        };
        for spot in spots(from, cell, snake.heading, part) {
            // Only a head that is going into or coming out of a jump is ever far from both cells.
            let from_open_floor = spot.distance(centre(from)).min(spot.distance(centre(cell)));
            let size = match palette.blocks {
                true => 1.0,
                false => HEAD_CELLS.lerp(
                    DUCKED_HEAD_CELLS,
                    (2.0 * from_open_floor - 1.0).clamp(0.0, 1.0),
                ),
            };
            let spot = if snake.is_alive() || palette.blocks {
                spot
            } else {
                spot + ahead * BUMP_CELLS
            };
            let slip = if palette.blocks {
                Vec2::ZERO
            } else {
                correction.0
            };
            let joints = (slip.length() * NECK_JOINTS_A_CELL).ceil();
            (0..joints as u32).for_each(|joint| {
                draw(
                    "joint",
                    Layer::Joint,
                    spot + slip * joint as f32 / joints,
                    1.0,
                )
            });
            let spot = spot + slip;
            draw("head", Layer::Head, spot, size);
            if !snake.is_alive() {
                draw("dazed", Layer::Face, spot, size);
                continue;
            }
            match face {
                Some(Face(face)) => draw(face, Layer::Face, spot, size),
                None => draw("pupils", Layer::Face, spot + gaze * PUPIL_REACH_CELLS, size),
            }
            if let Some((halo, cells)) = traits.halo {
                draw(halo, Layer::Halo, spot + ahead, cells as f32);
            }
            if is_biting && !palette.blocks {
                draw("mouth", Layer::Face, spot, size);
            }
        }
    }
}

/// Shows what a snake has hit, or with `grace` is about to.
fn mark_obstacles(
    snakes: Query<(&Snake, &Opacity, Option<&Hesitation>)>,
    positions: Query<&Position>,
    grid: Res<Grid>,
    mut sketch: ResMut<Sketch>,
) -> Result {
    for (snake, opacity, hesitation) in snakes.iter().filter(|(_, opacity, _)| opacity.0 > 0.0) {
        let Some(crash) = snake.death.or(hesitation.and_then(|held| held.0)) else {
            continue;
        };
        if grid.board().contains(crash.cell) {
            sketch
                .draw("target", Layer::Effect.at(centre(crash.cell)))
                .tint = opacity.tint();
        }
        let nose = centre(positions.get(snake.head())?.0) + unit(snake.heading) * 0.72;
        let size = if snake.is_alive() { 0.5 } else { 0.8 };
        let mut transform = Layer::Effect.at(nose).with_scale(Vec3::splat(size));
        transform.translation.z += 0.5;
        sketch.draw("impact", transform).tint = opacity.tint();
    }
    Ok(())
}

/// A tail that is going to be the head has eyes already.
fn mark_tails(
    snakes: Query<(&Snake, &Move, &Opacity)>,
    segments: Query<(&Position, &Segment)>,
    (traits, glide, palette): (Res<SnakeTraits>, Res<Glide>, Res<Palette>),
    mut sketch: ResMut<Sketch>,
) -> Result {
    for (snake, made, opacity) in snakes
        .iter()
        .filter(|(snake, ..)| traits.swaps_ends && snake.body.len() > 1)
    {
        let (at, tail) = segments.get(snake.tail())?;
        let to_go = made
            .old_tail
            .filter(|_| !made.grows)
            .map_or(0.0, |_| 1.0 - glide.shown(&palette));
        let backward = if to_go > 0.0 { tail.entered } else { tail.left }.opposite();
        let place = Layer::Face
            .at(centre(at.0) + unit(backward) * to_go)
            .with_rotation(facing(backward));
        sketch
            .draw(Picture::new("sleeper", snake.index), place)
            .tint = opacity.tint();
    }
    Ok(())
}
