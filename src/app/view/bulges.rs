//! A swallowed apple makes a bulge. The bulge stays on its cell, so it travels down the body as the
//! snake moves on.

use bevy::prelude::*;

use super::glide::ShownGlide;
use super::sketch::Sketch;
use super::stretch::Stretch;
use super::{Draw, Layer, Palette, Picture, ReducedMotion};
use crate::sim::game::{Ate, Grid, InGame, Progress, Segment, Snake, SnakeTraits, Tier};
use crate::sim::rules::Cell;

/// A bulge is gone after this many steps, or before the tail gets to it.
const MOST_STEPS: usize = 16;
/// A bulge keeps clear of this many segments at the end, where the tail narrows.
const TAIL_SEGMENTS: usize = 3;
/// In a theme of blocks, a fresh bulge is this many times as wide as the body.
const BLOCK_SWELLING: f32 = 1.25;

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
    traits: Res<SnakeTraits>,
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
        let steps_since = progress.step.checked_sub(bulge.step);
        let (Some(segment), Some(eater), Some(steps_since)) = (segment, eater, steps_since) else {
            commands.entity(entity).despawn();
            continue;
        };
        // The head has yet to glide up to the apple.
        if steps_since == 0 {
            continue;
        }
        let life_steps = eater
            .body
            .len()
            .saturating_sub(TAIL_SEGMENTS)
            .min(MOST_STEPS);
        let age_steps = (steps_since - 1) as f32 + glide.part();
        if age_steps >= life_steps as f32 {
            commands.entity(entity).despawn();
            continue;
        }
        let size = 1.0 - (age_steps / life_steps as f32).powi(2);
        let stretch = Stretch::of(*segment, bulge.cell, &traits).swollen(size);
        let mut transform = Layer::Bulge.on_segment(*segment, bulge.cell);
        if palette.blocks {
            transform.scale = Vec3::splat(1.0_f32.lerp(BLOCK_SWELLING, size));
            transform.translation.z = Layer::Ghost.depth();
        }
        sketch.draw(Picture::of_body(stretch, eater.index, &palette), transform);
    }
}
