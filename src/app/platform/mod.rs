//! What only the desktop or only the page needs: the window, sound, files and the clipboard.
//!
//! The page is the build for `wasm32`, and every other build is the desktop.

mod audience;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod idle;
mod jukebox;
#[cfg(target_arch = "wasm32")]
mod page;

use std::num::NonZero;

#[cfg(not(target_arch = "wasm32"))]
use bevy::ecs::error::error as log_error;
use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{Samples, audio, open_window, speak_first_language, window_app};
#[cfg(not(target_arch = "wasm32"))]
pub use jukebox::Music;
#[cfg(target_arch = "wasm32")]
use page::log_error;
#[cfg(target_arch = "wasm32")]
pub use page::run;

use crate::sim::simulation::Simulation;

/// An app in which a system that fails is logged, and the game goes on. Bevy's default is to panic,
/// which is right for a test but would cost a player their run.
fn forgiving_app() -> App {
    Simulation::handle_errors_with(log_error);
    let mut app = App::new();
    app.add_plugins(log_errors);
    app
}

pub fn log_errors(app: &mut App) {
    app.set_error_handler(log_error);
}

/// Opens `window`, with the settings that the desktop and the page share.
fn window_plugin(window: Window) -> WindowPlugin {
    WindowPlugin {
        primary_window: Some(Window {
            title: "Snake".into(),
            // Bevy's default of two would put one more frame between a key and the screen.
            desired_maximum_frame_latency: NonZero::new(1),
            ..window
        }),
        ..default()
    }
}
