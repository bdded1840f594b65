//! Watching a replay: pausing, stepping, speed and seeking.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use super::navigation::{self, phase, screen, set_phase};
use super::verdict::Verdict;
use super::{Mode, Screen, clock, demo, session};
use crate::game::{Ate, Crashed, Ended, Phase, Progress};
use crate::replay::Replay;
use crate::screens::{Ui, widgets};
use crate::view::{Awake, Glide};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 8.0, 16.0, 0.5];
/// Long work is spread over frames, so that the window keeps answering.
pub(super) const WORK_PER_FRAME: Duration = Duration::from_millis(30);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_viewer.in_set(Ui::Flow));
}

#[derive(Resource)]
pub struct Viewer {
    pub replay: Arc<Replay>,
    pub is_paused: bool,
    speed: usize,
    /// The step that is being sought.
    goal: Option<u32>,
    /// It is the game just played, whose result is waiting underneath.
    is_of_last_game: bool,
}

impl Viewer {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn is_seeking(&self) -> bool {
        self.goal.is_some()
    }

    pub fn seek(&mut self, step: u32) {
        self.goal = Some(step.min(self.replay.claim.steps));
    }
}

/// The step that is shown, or soon will be.
pub fn position(world: &World) -> u32 {
    world
        .resource::<Viewer>()
        .goal
        .unwrap_or(world.resource::<Progress>().step)
}

pub fn watch(world: &mut World, replay: Arc<Replay>) {
    let is_of_last_game = screen(world) == Screen::Result
        && Arc::ptr_eq(&replay, &world.resource::<Verdict>().replay);
    if !is_of_last_game && *world.resource::<Mode>() != Mode::Demo {
        session::title(world);
    }
    session::leave(world, Mode::Watch);
    replay.start(world);
    world.insert_resource(Viewer {
        replay,
        is_paused: false,
        speed: 0,
        goal: None,
        is_of_last_game,
    });
    set_phase(world, Phase::Playing);
    navigation::enter(world, Screen::Viewer);
}

pub(super) fn close(world: &mut World) {
    world.remove_resource::<Viewer>();
}

pub fn leave(world: &mut World) {
    if world.resource::<Viewer>().is_of_last_game {
        fast_forward(world, |_| true);
        session::leave(world, Mode::Play);
        set_phase(world, Phase::Over);
    } else {
        demo::start(world);
    }
    navigation::back(world);
}

pub fn toggle_pause(world: &mut World) {
    let has_ended = !world.resource::<Progress>().can_step();
    let mut viewer = world.resource_mut::<Viewer>();
    viewer.is_paused = !viewer.is_paused && !has_ended;
    if has_ended {
        viewer.seek(0);
    }
}

fn run_viewer(world: &mut World) {
    let Some(viewer) = world.get_resource::<Viewer>() else {
        return;
    };
    if let Some(goal) = viewer.goal {
        if goal < world.resource::<Progress>().step {
            viewer.replay.clone().start(world);
        }
        let deadline = Instant::now() + WORK_PER_FRAME;
        fast_forward(world, |step| step < goal && Instant::now() < deadline);
        let progress = world.resource::<Progress>();
        if progress.step == goal || !progress.can_step() {
            world.resource_mut::<Viewer>().goal = None;
        }
    }
    let viewer = world.resource::<Viewer>();
    let wanted = match world.resource::<Progress>().can_step() {
        false => Phase::Over,
        true if viewer.is_paused || viewer.is_seeking() => Phase::Paused,
        true => Phase::Playing,
    };
    if phase(world) != wanted {
        set_phase(world, wanted);
        widgets::refresh_page(world);
    }
}

/// Steps on without the sounds and effects of what is skipped.
fn fast_forward(world: &mut World, goes_on: impl Fn(u32) -> bool) {
    while let progress = world.resource::<Progress>()
        && progress.can_step()
        && goes_on(progress.step)
    {
        clock::step_by_hand(world);
    }
    world.resource_mut::<Messages<Ate>>().clear();
    world.resource_mut::<Messages<Crashed>>().clear();
    world.resource_mut::<Messages<Ended>>().clear();
    world.resource_mut::<Glide>().0 = 1.0;
    world.resource_mut::<Awake>().stay();
}
