//! The game on its web page. `web/src/host.js` is the other half.

mod bridge;
mod mirror;
mod requests;

use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::WindowResolution;

use super::{idle, window_plugin};
use crate::host::Host;
use crate::play::Opening;
use crate::replay::{FRAGMENT, Replay, Timeline};
use crate::rules::{Options, Setup};
use crate::store::{Store, usual_storage};

pub fn run() {
    let opening = opening().unwrap_or_else(|message| {
        bridge::show_problem(&message);
        Opening::Title
    });
    let window = Window {
        canvas: Some("#game".into()),
        // Bevy's 1280x720 times a phone's pixel ratio would be more than WebGL allows.
        resolution: WindowResolution::new(bridge::width(), bridge::height()),
        // It would swallow F5, zoom and the developer tools; the page cancels only the game's keys.
        prevent_default_event_handling: false,
        ..default()
    };
    let host = Host {
        page_address: bridge::page_address(),
        is_page: true,
        has_fullscreen: bridge::has_fullscreen(),
        is_touch: bridge::is_touch(),
        ..default()
    };
    let mut app = App::new();
    app.add_plugins(crate::engine::plugins().set(window_plugin(window)));
    app.insert_resource(opening)
        .insert_resource(host)
        .insert_resource(Store(usual_storage()));
    app.add_plugins((
        crate::plugin,
        idle::plugin,
        mirror::plugin,
        requests::plugin,
    ))
    .run();
}

fn opening() -> Result<Opening, String> {
    let fragment = bridge::fragment();
    if fragment.starts_with(FRAGMENT) {
        let replay = Replay::from_link(&fragment)
            .map_err(|error| format!("This link cannot be opened: {error}."))?;
        return Ok(Opening::Replay(Box::new(Timeline::new(Arc::new(replay)))));
    }
    let query = bridge::query();
    if query.is_empty() {
        return Ok(Opening::Title);
    }
    Options::from_pairs(query.chunks_exact(2).map(|pair| (&pair[0], &pair[1])))
        .map_err(Into::into)
        .and_then(Setup::with_built_in_level)
        .and_then(|setup| setup.resolve())
        .map(|rules| Opening::Game(Box::new(rules)))
        .map_err(|error| format!("This address cannot be played: {error}."))
}
