//! Draws frames only while something moves, and otherwise sleeps until there is input.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::app::states::Phase;
use crate::app::view::Awake;

/// The game wakes this often even without input, to notice a new gamepad and take notices down.
const SLEEP: Duration = Duration::from_millis(800);
/// A gamepad cannot wake the game, so with one plugged in the game sleeps less. The desktop queues
/// a gamepad's presses, but a browser tells only what is held right now, and must be asked often.
const GAMEPAD_SLEEP: Duration = if cfg!(target_arch = "wasm32") {
    Duration::from_millis(50)
} else {
    Duration::from_millis(180)
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, choose_update_mode);
}

fn choose_update_mode(
    awake: Res<Awake>,
    phase: Res<State<Phase>>,
    gamepads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
) {
    if awake.is_needed() || *phase == Phase::Playing {
        settings.focused_mode = UpdateMode::Continuous;
        settings.unfocused_mode = UpdateMode::Continuous;
        return;
    }
    let focused_sleep = if gamepads.is_empty() {
        SLEEP
    } else {
        GAMEPAD_SLEEP
    };
    settings.focused_mode = UpdateMode::reactive_low_power(focused_sleep);
    settings.unfocused_mode = UpdateMode::reactive_low_power(SLEEP);
}
