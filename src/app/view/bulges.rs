//! A swallowed apple makes a bulge. The bulge stays on its cell, so it travels down the body as the
//! snake moves on.

use bevy::prelude::*;

use super::glide::ShownGlide;
use super::sketch::Sketch;
use super::{Draw, Layer, Palette, Picture, ReducedMotion, centre};
use crate::sim::game::{Ate, Grid, InGame, Progress, Segment, Snake, Tier};
use crate::sim::rules::Cell;

/// A bulge is gone after this many steps, or before the tail gets to it.
const MOST_STEPS: usize = 16;
/// A fresh bulge is this many times as wide as the body.
const ROUND_SWELLING: f32 = 1.5;
const BLOCK_SWELLING: f32 = 1.25;
/// At this size, a bulge is hidden even by the thin end of a tail.
const SIZE_AT_END: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (add_bulges, draw_bulges).chain().in_set(Draw::Board),
    );
}

#[derive(Component)]
#[require(InGame)]
pub struct Bulge {
    cell: Cell,
    /// The step on which the apple was eaten.
    step: u32,
}

fn add_bulges(
    mut meals: MessageReader<Ate>,
    progress: Res<Progress>,
    reduced_motion: Res<ReducedMotion>,
    mut commands: Commands,
) {
    for meal in meals.read() {
        if meal.food.is_apple && !reduced_motion.0 {
            commands.spawn(Bulge {
                cell: meal.cell,
                step: progress.step,
            });
        }
    }
}

fn draw_bulges(
    bulges: Query<(Entity, &Bulge)>,
    segments: Query<&Segment>,
    snakes: Query<&Snake>,
    grid: Res<Grid>,
    progress: Res<Progress>,
    glide: ShownGlide,
    palette: Res<Palette>,
    mut sketch: ResMut<Sketch>,
    mut commands: Commands,
) {
    for (entity, bulge) in &bulges {
        let segment = grid
            .at(bulge.cell, Tier::Segment)
            .and_then(|segment| segments.get(segment).ok());
        let eater =
            segment.and_then(|segment| snakes.iter().find(|snake| snake.index == segment.snake));
        // Seeking in a replay can go back to before the meal.
        let (Some(eater), Some(steps_since)) = (eater, progress.step.checked_sub(bulge.step))
        else {
            commands.entity(entity).despawn();
            continue;
        };
        // The head has yet to glide up to the apple.
        if steps_since == 0 {
            continue;
        }
        let life_steps = (eater.body.len() - 1).min(MOST_STEPS) as f32;
        let age = ((steps_since - 1) as f32 + glide.part()) / life_steps;
        if age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let (drawing, swelling) = if palette.blocks {
            ("block", BLOCK_SWELLING)
        } else {
            ("round", ROUND_SWELLING)
        };
        let size = swelling.lerp(SIZE_AT_END, age * age);
        let transform = Layer::Bulge
            .at(centre(bulge.cell))
            .with_scale(Vec3::splat(size));
        sketch.draw(Picture::new(drawing, eater.index), transform);
    }
}
