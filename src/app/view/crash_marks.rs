//! Shows what a snake has hit or, with `grace`, is about to hit.

use bevy::prelude::*;

use super::sketch::Sketch;
use super::snake_ends::Opacity;
use super::{Draw, Layer, Picture, centre, unit};
use crate::sim::game::modes::grace::Hesitation;
use crate::sim::game::{Crash, Grid, Obstacle, Position, Snake};

/// The star of an impact stands this far in front of the head's centre.
const NOSE_CELLS: f32 = 0.72;
const IMPACT_CELLS: f32 = 0.8;
/// The star is smaller while the snake can still turn away.
const WARNING_CELLS: f32 = 0.5;
/// The star lies this much higher than the ring round the obstacle.
const IMPACT_DEPTH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, mark_crashes.in_set(Draw::Board));
}

/// The drawings of what caused a crash, from the bottom up, if it has left the board by doing so.
pub fn vanished_culprit(crash: Crash) -> &'static [&'static str] {
    match crash.obstacle {
        Obstacle::Blast => &["wide-blast", "mine"],
        _ => &[],
    }
}

fn mark_crashes(
    snakes: Query<(&Snake, &Opacity, Option<&Hesitation>)>,
    positions: Query<&Position>,
    grid: Res<Grid>,
    mut sketch: ResMut<Sketch>,
) -> Result {
    for (snake, opacity, hesitation) in &snakes {
        let coming_crash = hesitation.and_then(|hesitation| hesitation.0);
        let Some(crash) = snake.death.or(coming_crash) else {
            continue;
        };
        if !opacity.is_visible() {
            continue;
        }
        if grid.board().contains(crash.culprit) {
            let ring = Layer::Effect.at(centre(crash.culprit));
            sketch.draw("target", ring).tint = opacity.tint();
        }
        if !snake.is_alive() {
            for (drawing, layer) in vanished_culprit(crash)
                .iter()
                .zip([Layer::Halo, Layer::Piece])
            {
                let picture = Picture::from(*drawing);
                let size = Vec3::splat(picture.cells_high());
                let transform = layer.at(centre(crash.culprit)).with_scale(size);
                sketch.draw(picture, transform).tint = opacity.tint();
            }
        }
        let has_hit_something = crash.culprit == crash.cell;
        if !has_hit_something || snake.body.is_empty() {
            continue;
        }
        let head = positions.get(snake.head())?.0;
        let nose = centre(head) + unit(snake.heading) * NOSE_CELLS;
        let size = if snake.is_alive() {
            WARNING_CELLS
        } else {
            IMPACT_CELLS
        };
        let mut star = Layer::Effect.at(nose).with_scale(Vec3::splat(size));
        star.translation.z += IMPACT_DEPTH;
        sketch.draw("impact", star).tint = opacity.tint();
    }
    Ok(())
}
