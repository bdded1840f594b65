//! Tracks whether anything is still moving, so that a still picture costs no frames.

use bevy::prelude::*;

/// Frames run for this long at the start, while the renderer gets its shaders ready.
const AT_START_SECONDS: f32 = 1.5;
/// A frame after a long sleep must not use up the time that was asked for just before it.
const LONGEST_FRAME_SECONDS: f32 = 0.1;
/// `stay` is good for at least three more frames.
const STAY_SECONDS: f32 = 2.5 * LONGEST_FRAME_SECONDS;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Awake {
        seconds_left: AT_START_SECONDS,
        frame_seconds: 0.0,
    });
    app.add_systems(First, count_down.after(bevy::time::TimeSystems));
}

/// Whatever moves calls `stay` in each frame. Once nothing does, the game sleeps until input comes.
#[derive(Resource)]
pub struct Awake {
    seconds_left: f32,
    /// The time by which animations advance in this frame.
    pub frame_seconds: f32,
}

impl Awake {
    /// Asks for frames for a moment longer.
    pub fn stay(&mut self) {
        self.seconds_left = self.seconds_left.max(STAY_SECONDS);
    }

    pub fn is_needed(&self) -> bool {
        self.seconds_left > 0.0
    }
}

fn count_down(time: Res<Time<Real>>, mut awake: ResMut<Awake>) {
    awake.frame_seconds = time.delta_secs().min(LONGEST_FRAME_SECONDS);
    awake.seconds_left = (awake.seconds_left - awake.frame_seconds).max(0.0);
}
