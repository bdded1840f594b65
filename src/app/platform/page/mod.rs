//! The game on its web page. `web/src/environment.js` is the other half.

mod address;
mod audio;
mod bridge;
mod embedding;
mod lettering;
mod mirror;
mod requests;

use address::AskedStart;
use bevy::ecs::error::ErrorContext;
use bevy::prelude::*;
use bevy::window::WindowResolution;

use super::{forgiving_app, idle, window_plugin};
use crate::app::environment::{Environment, Remark};
use crate::app::language::{AskedLanguage, speak_while_starting};
use crate::app::store::{Store, usual_storage};
use crate::app::view::AskedTheme;
use crate::words::languages::Language;

/// Puts the page's game together, and runs it: Bevy's plugins, then the game's, then the page's own.
pub fn run() {
    let environment = page_environment();
    let first_language = Language::negotiate(&[bridge::page_language()]);
    speak_while_starting(first_language, &environment);
    let start = AskedStart::read();
    let mut app = forgiving_app();
    app.add_plugins(crate::app::engine::plugins().set(window_plugin(canvas_window())));
    app.insert_resource(start.opening);
    app.insert_resource(environment);
    app.insert_resource(AskedLanguage(start.language));
    app.insert_resource(Store(usual_storage()));
    app.add_plugins((
        crate::app::plugin,
        idle::plugin,
        audio::plugin,
        mirror::plugin,
        requests::plugin,
        lettering::plugin,
        embedding::plugin,
        address::plugin,
    ));
    for remark in start.remarks {
        app.world_mut().write_message(Remark(remark));
    }
    app.insert_resource(AskedTheme(start.theme));
    app.run();
}

/// The page leaves Bevy's log out of its download.
pub fn log_error(error: BevyError, _: ErrorContext) {
    bridge::log_error(&error.to_string());
}

/// On a page, Bevy's window is a canvas.
fn canvas_window() -> Window {
    Window {
        canvas: Some("#game".into()),
        // Bevy's default of 1280x720, times a phone's pixel ratio, would be more than WebGL allows.
        resolution: WindowResolution::new(bridge::width(), bridge::height()),
        // Bevy would swallow F5, zoom and the developer tools. The page cancels only the game's keys.
        prevent_default_event_handling: false,
        focused: bridge::may_take_focus(),
        ..default()
    }
}

fn page_environment() -> Environment {
    let mut environment = Environment {
        page_address: bridge::page_address(),
        utc_offset: |ms| bridge::utc_offset(ms as f64),
        languages: bridge::browser_languages(),
        catalogue: |language| bridge::catalogue(language.tag),
        is_page: true,
        has_fullscreen: bridge::has_fullscreen(),
        is_touch: bridge::is_touch(),
        ..default()
    };
    // Unless the build named a server, the page looks for rooms where it came from.
    if environment.rooms_address.is_none() {
        environment.rooms_address = Some(bridge::own_address());
    }
    environment
}
