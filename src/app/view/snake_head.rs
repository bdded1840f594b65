//! The head. It looks toward a queued turn at once, so that a press shows before its step comes.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use super::glide::ShownGlide;
use super::picture::{HAT_BEHIND_CELLS, HEAD_CELLS};
use super::sketch::Sketch;
use super::snake_ends::{Opacity, spots};
use super::{Awake, Crowned, Draw, Layer, Palette, Picture, centre, unit};
use crate::sim::game::{Edible, Face, Grid, Move, Progress, Snake, SnakeTraits, Tier, TurnQueue};

/// How quickly the head swings round. In `1 / SWING_RATE` seconds it covers two thirds of the way.
const SWING_RATE: f32 = 32.0;
/// How quickly a `Correction` shrinks.
const SLIDE_CELLS_A_SECOND: f32 = 11.0;
const NECK_JOINTS_A_CELL: f32 = 5.0;
/// How far the head turns toward a turn that is queued.
const GLANCE_RADIANS: f32 = 0.5;
const LEAN_RADIANS: f32 = 0.22;
pub(super) const PUPIL_REACH_CELLS: f32 = 0.075;
/// A dead head is pressed this far into what it hit.
const BUMP_CELLS: f32 = 0.04;
/// In a portal the head shrinks to this size, so that the portal's picture hides it.
const DUCKED_HEAD_CELLS: f32 = 1.15;
/// A snake flicks its tongue on one step in this many, and this far.
const STEPS_PER_FLICK: usize = 9;
const FLICK_CELLS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Snake, Bearing>();
    app.register_required_components::<Snake, Correction>();
    app.add_systems(
        Update,
        (animate_heads, draw_heads).chain().in_set(Draw::Board),
    );
}

/// Which way a head points and looks on the screen.
#[derive(Component, Default)]
struct Bearing {
    /// This is `None` before the snake's first frame on the board.
    rotation: Option<Rot2>,
    gaze: Vec2,
}

/// How far from its true place a head is drawn. When an online round corrects the past, the head
/// slides to its true place and does not jump there.
#[derive(Component, Default)]
pub struct Correction(pub Vec2);

fn animate_heads(
    snakes: Query<(&Snake, &TurnQueue, Has<Face>, &mut Bearing, &mut Correction)>,
    palette: Res<Palette>,
    awake: Res<Awake>,
) {
    for (snake, queue, has_odd_face, mut bearing, mut correction) in snakes {
        if snake.body.is_empty() {
            bearing.rotation = None;
            correction.0 = Vec2::ZERO;
            continue;
        }
        let ahead = unit(snake.heading);
        let gaze = match queue.newest() {
            Some(turn) if snake.is_alive() && !has_odd_face => unit(turn),
            _ => ahead,
        };
        let glance = Rot2::radians(ahead.to_angle() + GLANCE_RADIANS * ahead.perp_dot(gaze));
        let rotation = if palette.blocks {
            Rot2::radians(gaze.to_angle())
        } else if let Some(last_rotation) = bearing.rotation {
            // This curve swings at the same speed whatever the frame rate.
            let part = 1.0 - (-SWING_RATE * awake.frame_seconds).exp();
            last_rotation.slerp(glance, part).normalize()
        } else {
            glance
        };
        bearing.rotation = Some(rotation);
        bearing.gaze = gaze;

        let slide = SLIDE_CELLS_A_SECOND * awake.frame_seconds;
        correction.0 = correction.0.move_towards(Vec2::ZERO, slide);
    }
}

/// What is needed to draw a head. `QueryData` lets a query return a struct in place of a long tuple.
#[derive(QueryData)]
struct Head {
    snake: &'static Snake,
    last_move: &'static Move,
    face: Option<&'static Face>,
    opacity: &'static Opacity,
    bearing: &'static Bearing,
    correction: &'static Correction,
}

fn draw_heads(
    heads: Query<Head>,
    foods: Query<(), With<Edible>>,
    grid: Res<Grid>,
    traits: Res<SnakeTraits>,
    progress: Res<Progress>,
    crowned: Res<Crowned>,
    glide: ShownGlide,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) {
    for head in &heads {
        if !head.opacity.is_visible() || head.snake.body.is_empty() {
            continue;
        }
        let heading = head.snake.heading;
        let cell = head.last_move.head();
        let item_ahead = grid.at(grid.board().landing(cell, heading), Tier::Item);
        let is_biting = head.last_move.ate || item_ahead.is_some_and(|item| foods.contains(item));
        let step = progress.step as usize + head.snake.index;
        let flicks = step % STEPS_PER_FLICK == STEPS_PER_FLICK - 1 && !palette.is_plain;
        let bearing = head.bearing.rotation.unwrap_or_default();
        let rotation = if palette.is_plain {
            bearing
        } else {
            // A creature stays upright, and leans the way that it is going.
            let sideways = (bearing * Vec2::X).perp_dot(sketch.down);
            Rot2::radians(sketch.down.to_angle() + LEAN_RADIANS * sideways)
        };
        let mut pen = HeadPen {
            rotation,
            sketch: &mut sketch,
            head: &head,
            traits: *traits,
            is_biting: is_biting && !palette.blocks,
            tongue_cells: flicks.then(|| FLICK_CELLS * (PI * glide.part()).sin()),
            hat: crowned
                .crown_of(head.snake)
                .or(palette.hat(head.snake.index)),
        };
        if palette.blocks {
            pen.draw_head(centre(cell), 1.0);
        } else if head.last_move.to.is_none() {
            pen.draw_round_head(centre(cell), HEAD_CELLS);
        } else {
            let from = head.last_move.from;
            for spot in spots(from, cell, heading, glide.part()) {
                // A head is only ever over half a cell from both cells while it makes a jump.
                let from_floor = spot.distance(centre(from)).min(spot.distance(centre(cell)));
                let ducking = (2.0 * from_floor - 1.0).clamp(0.0, 1.0);
                pen.draw_round_head(spot, HEAD_CELLS.lerp(DUCKED_HEAD_CELLS, ducking));
            }
        }
    }
}

/// Draws the head of one snake.
struct HeadPen<'a, 'w, 's> {
    sketch: &'a mut Sketch,
    head: &'a HeadItem<'w, 's>,
    /// The way that the drawing's snout points.
    rotation: Rot2,
    traits: SnakeTraits,
    is_biting: bool,
    /// How far the tongue is out, on a step with a flick.
    tongue_cells: Option<f32>,
    hat: Option<&'static str>,
}

impl HeadPen<'_, '_, '_> {
    fn draw_round_head(&mut self, mut spot: Vec2, size: f32) {
        if !self.head.snake.is_alive() {
            spot += unit(self.head.snake.heading) * BUMP_CELLS;
        }
        // A string of joints ties a head that is out of place to its neck.
        let offset = self.head.correction.0;
        let joints = (offset.length() * NECK_JOINTS_A_CELL).ceil();
        for joint in 0..joints as u32 {
            self.draw(
                "joint",
                Layer::Joint,
                spot + offset * joint as f32 / joints,
                1.0,
            );
        }
        self.draw_head(spot + offset, size);
    }

    fn draw_head(&mut self, spot: Vec2, size: f32) {
        let head = Picture::new("head", self.head.snake.index);
        let transform = self.place(Layer::Head, spot, size);
        self.sketch
            .draw_raised(head, transform, self.head.opacity.0);
        self.draw_hat(spot);
        if !self.head.snake.is_alive() {
            self.draw("dazed", Layer::Face, spot, size);
            return;
        }
        if let Some(Face(face)) = self.head.face {
            self.draw(face, Layer::Face, spot, size);
        } else {
            let pupils = spot + self.head.bearing.gaze * PUPIL_REACH_CELLS;
            self.draw("pupils", Layer::Face, pupils, size);
        }
        if let Some((halo, cells)) = self.traits.halo {
            let ahead = unit(self.head.snake.heading);
            let size = Vec3::splat(cells as f32);
            let transform = Layer::Halo.at(spot + ahead).with_scale(size);
            self.sketch.draw(halo, transform).tint = self.head.opacity.tint();
        }
        if self.is_biting {
            self.draw("mouth", Layer::Face, spot, size);
        } else if let Some(cells) = self.tongue_cells {
            let ahead = self.rotation * Vec2::X;
            self.draw("tongue", Layer::Joint, spot + ahead * cells, 1.0);
        }
    }

    /// A hat is drawn upright, so it takes a quarter turn more to point away from the snout.
    fn draw_hat(&mut self, spot: Vec2) {
        let Some(hat) = self.hat else {
            return;
        };
        let rotation = self.rotation;
        let transform = Layer::Hat
            .at(spot - rotation * Vec2::X * HAT_BEHIND_CELLS)
            .with_rotation(Quat::from_rotation_z(rotation.as_radians() + FRAC_PI_2));
        self.sketch.draw(hat, transform).tint = self.head.opacity.tint();
    }

    fn place(&self, layer: Layer, at: Vec2, size: f32) -> Transform {
        let angle = self.rotation.as_radians();
        layer
            .at(at)
            .with_rotation(Quat::from_rotation_z(angle))
            .with_scale(Vec3::splat(size))
    }

    fn draw(&mut self, drawing: &'static str, layer: Layer, at: Vec2, size: f32) {
        let transform = self.place(layer, at, size);
        let picture = Picture::new(drawing, self.head.snake.index);
        self.sketch.draw(picture, transform).tint = self.head.opacity.tint();
    }
}
