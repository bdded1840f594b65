//! The whole app, with no window and no graphics card.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy_rand::prelude::{EntropyPlugin, WyRand};
use snake::internal::environment::Environment;
use snake::internal::opening::Opening;
use snake::internal::store::{Storage, Store};

/// Returns the app before its first frame.
pub fn app(
    opening: Opening,
    storage: Arc<dyn Storage>,
    environment: Environment,
    more: impl Plugin,
) -> App {
    let no_graphics = WgpuSettings {
        backends: None,
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(
        snake::internal::engine::plugins()
            .set(RenderPlugin {
                render_creation: no_graphics.into(),
                ..default()
            })
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>(),
    );
    // The window plugin would add this one.
    app.add_message::<bevy::a11y::ActionRequest>();
    app.insert_resource(opening).insert_resource(Store(storage));
    app.insert_resource(environment);
    app.add_plugins((
        EntropyPlugin::<WyRand>::with_seed([7; 8]),
        snake::internal::plugin,
        more,
    ));
    app.finish();
    app.cleanup();
    app
}
