//! The desktop window.

pub mod audio;
mod bots;
mod dialogs;
mod icon;
mod placement;
mod requests;
mod signals;

use std::panic;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use super::{idle, window_plugin};
use crate::app::environment::Environment;
use crate::app::play::Opening;
use crate::app::store::{Store, usual_storage};
use crate::sim::bots::BotPool;

pub fn open_window(opening: Opening, bots: Option<BotPool>) -> Result<(), String> {
    // Bevy panics where there is no display or graphics adapter, and has no way to ask first.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        window_app(opening, Store(usual_storage()))
    }));
    panic::set_hook(usual_hook);
    let mut app = built.map_err(|panic| explain(&*panic))?;
    if let Some(pool) = bots {
        app.insert_resource(pool).add_plugins(bots::plugin);
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the game had to stop; the lines above say why".into()),
    }
}

pub fn window_app(opening: Opening, store: Store) -> App {
    let remembered = placement::Remembered::load(&store);
    let window = remembered.window();
    let mut app = App::new();
    app.add_plugins((
        LogPlugin {
            level: Level::ERROR,
            ..default()
        },
        crate::app::engine::plugins().set(window_plugin(window)),
        bevy::audio::AudioPlugin::default(),
    ));
    app.insert_resource(opening)
        .insert_resource(store)
        .insert_resource(remembered)
        .insert_resource(Environment {
            utc_offset,
            rooms_address: std::env::var("SNAKE_ROOMS_URL")
                .ok()
                .or(Environment::default().rooms_address),
            ..default()
        });
    app.add_plugins((
        crate::app::plugin,
        idle::plugin,
        audio::plugin,
        requests::plugin,
        dialogs::plugin,
        icon::plugin,
        placement::plugin,
        signals::plugin,
    ));
    app
}

fn utc_offset(ms: u64) -> i32 {
    let moment = time::OffsetDateTime::from_unix_timestamp((ms / 1000) as i64).ok();
    moment
        .and_then(|moment| time::UtcOffset::local_offset_at(moment).ok())
        .map_or(0, |offset| offset.whole_minutes().into())
}

fn explain(panic: &(dyn std::any::Any + Send)) -> String {
    let text = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    match text.unwrap_or_default() {
        text if text.contains("event loop") => "there is no display to open a window on; `snake simulate` needs none".into(),
        text if text.contains("GPU") || text.contains("surface") => {
            "there is no graphics adapter to draw with; a Vulkan, Metal or DirectX 12 driver is needed".into()
        }
        text => format!("the window could not be opened: {text}"),
    }
}
