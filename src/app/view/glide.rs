//! How far the picture has come between the last two steps.
//!
//! The game moves a whole cell at a time in `FixedUpdate`, some ten times a second. The picture is
//! drawn in `Update`, once for each frame, and shows things part of the way to where they now are.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Awake, Draw, Palette};
use crate::app::states::{Phase, steps_here};
use crate::sim::game::{Move, NewGame, Progress, Reset, Step};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Glide(1.0))
        .add_systems(NewGame, stand_still.in_set(Reset))
        .add_systems(FixedUpdate, set_off.in_set(Step::Movement))
        .add_systems(Update, follow_clock.in_set(Draw::Style).run_if(steps_here));
}

/// This runs from 0, when a step has just run, to 1, when the next is due. It stops in a pause.
#[derive(Resource)]
pub struct Glide(pub f32);

/// The glide as it is drawn. In a theme of blocks nothing glides: things jump to their cells.
#[derive(SystemParam)]
pub(super) struct ShownGlide<'w> {
    glide: Res<'w, Glide>,
    palette: Res<'w, Palette>,
}

impl ShownGlide<'_> {
    /// The part of the way that things have come, from 0 to 1.
    pub fn part(&self) -> f32 {
        if self.palette.blocks {
            1.0
        } else {
            self.glide.0
        }
    }

    /// How many cells short of its place a head is drawn.
    pub fn head_lag(&self, last_move: &Move) -> f32 {
        if last_move.to.is_some() {
            1.0 - self.part()
        } else {
            0.0
        }
    }

    /// How many cells short of its place a tail is drawn. A tail rests while its snake grows.
    pub fn tail_lag(&self, last_move: &Move) -> f32 {
        let has_moved = last_move.old_tail.is_some() && !last_move.grows;
        if has_moved { 1.0 - self.part() } else { 0.0 }
    }
}

fn stand_still(mut glide: ResMut<Glide>) {
    glide.0 = 1.0;
}

fn set_off(mut glide: ResMut<Glide>) {
    glide.0 = 0.0;
}

fn follow_clock(
    clock: Res<Time<Fixed>>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    mut awake: ResMut<Awake>,
    mut glide: ResMut<Glide>,
) {
    if progress.can_step() {
        if *phase == Phase::Playing {
            // The overstep is the time that has passed since the last fixed step.
            glide.0 = clock.overstep_fraction().min(1.0);
        }
    } else if glide.0 < 1.0 {
        // The game is over and its clock has stopped, but the last step is still shown to its end.
        let part_of_step = awake.frame_seconds / clock.timestep().as_secs_f32();
        glide.0 = (glide.0 + part_of_step).min(1.0);
        awake.stay();
    }
}
