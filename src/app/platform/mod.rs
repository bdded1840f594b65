//! What only the desktop or only the page needs.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod idle;
#[cfg(target_arch = "wasm32")]
mod page;

use std::num::NonZero;

use bevy::prelude::*;
#[cfg(not(target_arch = "wasm32"))]
pub use desktop::{audio, open_window, window_app};
#[cfg(target_arch = "wasm32")]
pub use page::run;

fn window_plugin(window: Window) -> WindowPlugin {
    WindowPlugin {
        primary_window: Some(Window {
            title: "Snake".into(),
            // The default of two puts a whole frame more between a key and the screen.
            desired_maximum_frame_latency: NonZero::new(1),
            ..window
        }),
        ..default()
    }
}
