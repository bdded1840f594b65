//! When steps run: the pace, hitches, the countdown and the end.

use std::time::Duration;

use bevy::prelude::*;

use super::Prompt;
use crate::app::states::{Phase, pending, steps_here};
use crate::app::ui::{Caption, Ui};
use crate::app::view::{Awake, Glide, Sound};
use crate::sim::game::{Progress, Step, WholeStep};

const LONGEST_HITCH: Duration = Duration::from_millis(100);
const BEATS: u32 = 3;
const BEAT_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    let after_step = (set_pace, end_game)
        .after(Step::GameOver)
        .run_if(in_state(Phase::Playing).and_then(steps_here));
    app.insert_resource(Pace(1.0))
        .configure_sets(
            FixedUpdate,
            WholeStep.run_if(in_state(Phase::Playing).and_then(steps_here)),
        )
        .add_systems(
            OnEnter(Phase::Playing),
            (set_pace, pick_up_the_beat).chain(),
        )
        .add_systems(FixedUpdate, after_step)
        .add_systems(
            Update,
            count_down
                .in_set(Ui::Flow)
                .run_if(in_state(Phase::Countdown)),
        );
}

/// How many times faster than its rules say the game runs.
#[derive(Resource)]
pub struct Pace(pub f32);

fn set_pace(
    progress: Res<Progress>,
    pace: Res<Pace>,
    mut fixed: ResMut<Time<Fixed>>,
    mut game_time: ResMut<Time<Virtual>>,
) {
    let step = progress.step_time.div_f64(pace.0.into());
    fixed.set_timestep(step);
    game_time.set_max_delta(step.max(LONGEST_HITCH));
}

/// Play goes on from where the picture stands; in a new game that makes the first step due at once.
fn pick_up_the_beat(
    glide: Res<Glide>,
    mut fixed: ResMut<Time<Fixed>>,
    mut game_time: ResMut<Time<Virtual>>,
) {
    let part = fixed.timestep().mul_f64(glide.0.into());
    fixed.discard_overstep(Duration::MAX);
    fixed.accumulate_overstep(part);
    // The time since the last frame was spent waiting, not playing.
    game_time.advance_by(Duration::ZERO);
}

fn end_game(progress: Res<Progress>, mut phase: ResMut<NextState<Phase>>) {
    if !progress.can_step() {
        phase.set(Phase::Over);
    }
}

fn count_down(
    prompt: Single<(Ref<Prompt>, &mut Caption)>,
    (mut awake, mut phase): (ResMut<Awake>, ResMut<NextState<Phase>>),
    mut sounds: MessageWriter<Sound>,
    mut seconds: Local<f32>,
) {
    let (prompt, mut caption) = prompt.into_inner();
    *seconds = if prompt.is_added() {
        0.0
    } else {
        *seconds + awake.frame_seconds
    };
    awake.stay();
    match BEATS.saturating_sub((*seconds / BEAT_SECONDS) as u32) {
        0 if pending(&phase).is_none() => phase.set(Phase::Playing),
        0 => {}
        beat if caption.set_if_neq(Caption(beat.to_string())) && beat < BEATS => {
            _ = sounds.write(Sound::MOVE)
        }
        _ => {}
    }
}
