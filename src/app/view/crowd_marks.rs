//! Picks snakes out of a crowd: a ring under your own, rays round the longest, and a mark where a
//! snake will come back.

use bevy::prelude::*;

use super::glide::ShownGlide;
use super::sketch::Sketch;
use super::{Draw, Layer, Picture, ReducedMotion, centre, facing, unit};
use crate::sim::game::{Move, Progress, Returning, Snake};
use crate::sim::rules::Rules;

const RING_CELLS: f32 = 2.5;
const GLORY_CELLS: f32 = 3.0;
/// The ring round a snake's next start is this much wider for each second that is left.
const CLOSING_CELLS_A_SECOND: f32 = 2.5;
const RETURN_OPACITY: f32 = 0.55;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Crowned>()
        .add_systems(Update, (mark_heads, mark_returns).in_set(Draw::Board));
}

/// The snake that wears the crown.
#[derive(Resource, Default, PartialEq)]
pub struct Crowned(pub Option<usize>);

impl Crowned {
    /// The drawing that a snake wears in place of its own hat.
    pub(super) fn crown_of(&self, snake: &Snake) -> Option<&'static str> {
        (self.0 == Some(snake.index)).then_some("crown")
    }
}

fn mark_heads(
    snakes: Query<(&Snake, &Move)>,
    rules: Res<Rules>,
    crowned: Res<Crowned>,
    glide: ShownGlide,
    mut sketch: ResMut<Sketch>,
) {
    if !rules.is_arena() {
        return;
    }
    for (snake, last_move) in &snakes {
        if !snake.is_alive() {
            continue;
        }
        let cell = last_move.head();
        let head = centre(cell) - unit(snake.heading) * glide.head_lag(last_move);
        if rules.is_steered_here(snake.index) {
            let ring = Layer::Halo.at(head).with_scale(Vec3::splat(RING_CELLS));
            sketch.draw("wide-own-ring", ring);
        }
        if crowned.0 == Some(snake.index) {
            let glory = Layer::Shadow.at(head).with_scale(Vec3::splat(GLORY_CELLS));
            sketch.draw("wide-glory", glory);
        }
    }
}

/// Everyone's return is shown, so that no snake appears out of nowhere.
fn mark_returns(
    snakes: Query<(&Snake, &Returning)>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    glide: ShownGlide,
    reduced_motion: Res<ReducedMotion>,
    mut sketch: ResMut<Sketch>,
) {
    if !progress.can_step() {
        return;
    }
    for (snake, returning) in &snakes {
        let spot = centre(returning.head);
        let arrow = Layer::Ghost
            .at(spot)
            .with_rotation(facing(returning.heading));
        let picture = Picture::new("comeback", snake.index);
        if !rules.is_steered_here(snake.index) {
            sketch.draw(picture, arrow).tint = Color::WHITE.with_alpha(RETURN_OPACITY);
            continue;
        }
        sketch.draw(picture, arrow);
        let mut size = RING_CELLS;
        if !reduced_motion.0 {
            let steps_left = returning.step.saturating_sub(progress.step) as f32 - glide.part();
            let seconds_left = steps_left.max(0.0) * progress.step_time.as_secs_f32();
            size += CLOSING_CELLS_A_SECOND * seconds_left;
        }
        let ring = Layer::Halo.at(spot).with_scale(Vec3::splat(size));
        sketch.draw("wide-own-ring", ring);
    }
}
