//! The game on its web page. `web/src/host.js` is the other half.

mod address;
mod bridge;
mod embedding;
mod lettering;
mod mirror;
mod requests;

use address::Address;
use bevy::prelude::*;
use bevy::window::WindowResolution;

use super::{idle, window_plugin};
use crate::app::environment::Environment;
use crate::app::store::{Remark, Store, usual_storage};
use crate::app::view::AskedTheme;

pub fn run() {
    let Address {
        opening,
        theme,
        remarks,
    } = Address::read();
    let window = Window {
        canvas: Some("#game".into()),
        // Bevy's 1280x720 times a phone's pixel ratio would be more than WebGL allows.
        resolution: WindowResolution::new(bridge::width(), bridge::height()),
        // It would swallow F5, zoom and the developer tools; the page cancels only the game's keys.
        prevent_default_event_handling: false,
        focused: bridge::may_take_focus(),
        ..default()
    };
    let environment = Environment {
        page_address: bridge::page_address(),
        rooms_address: Environment::default()
            .rooms_address
            .or_else(|| Some(bridge::own_address())),
        is_reload: bridge::is_reload(),
        utc_offset: |ms| bridge::utc_offset(ms as f64),
        is_page: true,
        has_fullscreen: bridge::has_fullscreen(),
        is_touch: bridge::is_touch(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(crate::app::engine::plugins().set(window_plugin(window)));
    app.insert_resource(opening)
        .insert_resource(environment)
        .insert_resource(Store(usual_storage()));
    app.add_plugins((
        crate::app::plugin,
        idle::plugin,
        mirror::plugin,
        requests::plugin,
        lettering::plugin,
        embedding::plugin,
        address::plugin,
    ));
    app.world_mut()
        .write_message_batch(remarks.into_iter().map(Remark));
    app.insert_resource(AskedTheme(theme)).run();
}
