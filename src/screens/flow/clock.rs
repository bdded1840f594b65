//! When steps run: the pace, hitches, pausing, and the countdown back into play.

use std::time::Duration;

use bevy::prelude::*;

use super::navigation::{self, phase, screen, set_phase};
use super::{Mode, Screen, Viewer};
use crate::game::{self, Phase, Progress, Step, WholeStep};
use crate::screens::Ui;
use crate::view::{Awake, Glide, Sound};

const LONGEST_HITCH: Duration = Duration::from_millis(100);
const BEATS: u32 = 3;
const BEAT_SECONDS: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    let may_step = in_state(Phase::Playing).or_else(resource_exists::<SteppingByHand>);
    app.configure_sets(FixedUpdate, WholeStep.run_if(may_step));
    app.add_systems(
        OnEnter(Phase::Playing),
        (set_pace, pick_up_the_beat).chain(),
    );
    app.add_systems(FixedUpdate, set_pace.in_set(Step::GameOver));
    app.add_systems(
        Update,
        count_down
            .in_set(Ui::Flow)
            .run_if(resource_exists::<Countdown>),
    );
}

#[derive(Resource)]
struct SteppingByHand;

/// Runs one step whatever the phase.
pub(super) fn step_by_hand(world: &mut World) {
    world.insert_resource(SteppingByHand);
    game::step(world);
    world.remove_resource::<SteppingByHand>();
}

fn set_pace(
    progress: Res<Progress>,
    viewer: Option<Res<Viewer>>,
    mut fixed: ResMut<Time<Fixed>>,
    mut game_time: ResMut<Time<Virtual>>,
) {
    let step = viewer.map_or(progress.step_time, |viewer| {
        progress.step_time.div_f32(viewer.speed())
    });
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

/// Play begins when it runs out. Turns pressed meanwhile are queued.
#[derive(Resource, Default)]
pub struct Countdown {
    seconds: f32,
}

impl Countdown {
    /// 3, 2, 1.
    pub fn beat(&self) -> u32 {
        BEATS.saturating_sub((self.seconds / BEAT_SECONDS) as u32)
    }
}

fn count_down(
    mut countdown: ResMut<Countdown>,
    mut awake: ResMut<Awake>,
    mut sounds: MessageWriter<Sound>,
    mut commands: Commands,
) {
    let before = countdown.beat();
    countdown.seconds += awake.frame_seconds;
    awake.stay();
    if countdown.beat() == 0 {
        commands.remove_resource::<Countdown>();
        commands.queue(|world: &mut World| set_phase(world, Phase::Playing));
    } else if countdown.beat() != before {
        sounds.write(Sound::Move);
    }
}

pub fn pause(world: &mut World) {
    world.remove_resource::<Countdown>();
    if phase(world) == Phase::Playing {
        set_phase(world, Phase::Paused);
    }
    navigation::show(world, Screen::Pause);
}

pub fn resume(world: &mut World) {
    navigation::show(world, Screen::Game);
    if phase(world) == Phase::Paused {
        world.init_resource::<Countdown>();
    }
}

/// The player has looked away or lost the controls.
pub(super) fn interrupt(world: &mut World) {
    let is_moving = phase(world) == Phase::Playing || world.contains_resource::<Countdown>();
    match *world.resource::<Mode>() {
        Mode::Play if is_moving && screen(world) == Screen::Game => pause(world),
        Mode::Watch => world.resource_mut::<Viewer>().is_paused = true,
        _ => {}
    }
}
