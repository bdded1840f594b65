//! Draws frames only while something moves, and otherwise sleeps until there is input.

use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{UpdateMode, WinitSettings};

use crate::app::states::Phase;
use crate::app::view::Awake;

/// Often enough to notice a new gamepad and to take notices down.
const SLEEP: Duration = Duration::from_millis(800);
/// Gamepads wake nothing. The desktop queues their presses; a browser only tells what is held now.
const GAMEPAD_SLEEP: Duration = Duration::from_millis(if cfg!(target_arch = "wasm32") {
    50
} else {
    180
});

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, choose_update_mode);
}

fn choose_update_mode(
    awake: Res<Awake>,
    phase: Res<State<Phase>>,
    gamepads: Query<(), With<Gamepad>>,
    mut settings: ResMut<WinitSettings>,
) {
    let mode = |sleep| match awake.is_needed() || *phase == Phase::Playing {
        true => UpdateMode::Continuous,
        false => UpdateMode::reactive_low_power(sleep),
    };
    settings.focused_mode = mode(if gamepads.is_empty() {
        SLEEP
    } else {
        GAMEPAD_SLEEP
    });
    settings.unfocused_mode = mode(SLEEP);
}
