//! Starts the arena against the computer.

use bevy::prelude::*;

use crate::app::choices::{Choices, SavedSetup};
use crate::app::session::{Attempt, Play};
use crate::sim::rules::Options;
use crate::sim::rules::options::{PRESET, STEP_MS};
use crate::sim::setup::step_time;
use crate::words::names::nearest_pace;
use crate::words::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_arena).add_observer(state_goal);
}

/// Starts a round against the usual rivals, at the player's own speed.
#[derive(Event, Clone)]
pub struct PlayArena;

fn play_arena(_: On<PlayArena>, choices: Choices, mut commands: Commands) {
    let own_step = step_time(&SavedSetup::Solo.read(&choices));
    let options = Options::default()
        .with(&PRESET, "arena".into())
        .with(&STEP_MS, nearest_pace(own_step.as_millis() as u32));
    commands.trigger(Play(options.into()));
}

fn state_goal(new: On<Add, Attempt>, mut attempts: Query<&mut Attempt>) -> Result {
    let mut attempt = attempts.get_mut(new.entity)?;
    if attempt.rules.is_arena() && attempt.rules.respawns() {
        attempt.goal = Some(phrase!("arena-goal"));
    } else if attempt.rules.is_arena() {
        attempt.goal = Some(phrase!("arena-goal-last"));
    }
    Ok(())
}
