//! Apples and the bonus, each with a ring of ticks where its time runs out.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use super::sketch::Sketch;
use super::{Calm, Draw, Glide, Layer, Palette, centre};
use crate::game::optional::Bonus;
use crate::game::{Apple, Game, Move, Occupant, Position, Progress};
use crate::rules::options::APPLE_TIMEOUT;

const TICKS: u32 = 12;
const RING_CELLS: f32 = 1.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_apples, draw_bonus, draw_mouthfuls).in_set(Draw::Board),
    );
}

fn draw_apples(
    apples: Query<(&Apple, &Position)>,
    game: Res<Game>,
    progress: Res<Progress>,
    glide: Res<Glide>,
    palette: Res<Palette>,
    calm: Res<Calm>,
    mut sketch: ResMut<Sketch>,
) {
    let timeout = game.options.count(&APPLE_TIMEOUT);
    for (apple, position) in &apples {
        let age = progress.step - apple.since;
        let size = if age == 0 && !calm.0 {
            0.3 + 0.7 * glide.shown(&palette)
        } else {
            1.0
        };
        sketch.draw(
            "apple",
            Layer::Food
                .at(centre(position.0))
                .with_scale(Vec3::splat(size)),
        );
        if let Some(timeout) = timeout {
            draw_timer(&mut sketch, centre(position.0), timeout - age, timeout);
        }
    }
}

fn draw_bonus(bonuses: Query<(&Bonus, &Position)>, mut sketch: ResMut<Sketch>) {
    for (bonus, position) in &bonuses {
        sketch.draw("bonus", Layer::Food.at(centre(position.0)));
        draw_timer(
            &mut sketch,
            centre(position.0),
            bonus.steps_left,
            bonus.lifetime,
        );
    }
}

fn draw_timer(sketch: &mut Sketch, at: Vec2, left: u32, whole: u32) {
    for tick in 0..(TICKS * left).div_ceil(whole) {
        let turn = Quat::from_rotation_z(FRAC_PI_2 + TAU * (tick as f32 + 0.5) / TICKS as f32);
        sketch.draw(
            "tick",
            Layer::Timer
                .at(at)
                .with_rotation(turn)
                .with_scale(Vec3::splat(RING_CELLS)),
        );
    }
}

/// The game has already taken an eaten apple away while the head is still gliding up to it.
fn draw_mouthfuls(
    moves: Query<&Move>,
    glide: Res<Glide>,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
) {
    let size = 1.0 - glide.shown(&palette).powi(2);
    for made in moves.iter().filter(|_| size > 0.0) {
        let (name, cell) = match (made.met, made.to) {
            (Some(Occupant::Apple(_)), Some(cell)) => ("apple", cell),
            (Some(Occupant::Bonus(_)), Some(cell)) => ("bonus", cell),
            _ => continue,
        };
        sketch.draw(
            name,
            Layer::Food.at(centre(cell)).with_scale(Vec3::splat(size)),
        );
    }
}
