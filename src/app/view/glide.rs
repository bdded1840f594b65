//! How far the picture has come between the last two steps.

use bevy::prelude::*;

use super::{Awake, Draw, Palette};
use crate::app::states::{Phase, steps_here};
use crate::sim::game::{NewGame, Progress, Step};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Glide(1.0))
        .add_systems(NewGame, |mut glide: ResMut<Glide>| glide.0 = 1.0)
        .add_systems(
            FixedUpdate,
            (|mut glide: ResMut<Glide>| glide.0 = 0.0).in_set(Step::Movement),
        )
        .add_systems(Update, follow_clock.in_set(Draw::Style).run_if(steps_here));
}

/// From 0, as a step has just run, to 1, when the next is due. It stands still in a pause.
#[derive(Resource)]
pub struct Glide(pub f32);

impl Glide {
    /// As it is drawn: blocks jump.
    pub(super) fn shown(&self, palette: &Palette) -> f32 {
        if palette.blocks { 1.0 } else { self.0 }
    }
}

fn follow_clock(
    clock: Res<Time<Fixed>>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    mut awake: ResMut<Awake>,
    mut glide: ResMut<Glide>,
) {
    if !progress.can_step() && glide.0 < 1.0 {
        glide.0 = (glide.0 + awake.frame_seconds / clock.timestep().as_secs_f32()).min(1.0);
        awake.stay();
    } else if progress.can_step() && *phase == Phase::Playing {
        glide.0 = clock.overstep_fraction().min(1.0);
    }
}
