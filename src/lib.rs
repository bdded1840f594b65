//! Snake, for the desktop, the web and headless runs. `docs/architecture.md` is the guided tour.
//!
//! Other programs use the game through its command line and its page; this library only offers
//! [`run`].

mod choices;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod controls;
mod engine;
mod game;
mod host;
mod menus;
mod pilot;
mod platform;
mod play;
mod replay;
mod rules;
mod settings;
mod setup;
mod simulation;
mod states;
mod store;
mod ui;
mod view;

use std::process::ExitCode;

use bevy::prelude::*;
use bevy_rand::prelude::{EntropyPlugin, WyRand};

/// Does what the command line asks for or, on a web page, what the page's address does.
pub fn run() -> ExitCode {
    cfg_select! {
        target_arch = "wasm32" => {
            platform::run();
            ExitCode::SUCCESS
        }
        _ => cli::run(),
    }
}

/// The whole game but for the platform. It needs `engine::plugins`, and the resources `Host`,
/// `Opening` and `Store`.
fn plugin(app: &mut App) {
    if !app.is_plugin_added::<EntropyPlugin<WyRand>>() {
        app.add_plugins(EntropyPlugin::<WyRand>::default());
    }
    app.add_plugins((
        states::plugin,
        game::plugin,
        pilot::plugin,
        (replay::record::plugin, replay::playback::plugin),
        host::plugin,
        store::plugin,
        controls::plugin,
        view::plugin,
        ui::plugin,
        choices::plugin,
        play::plugin,
        menus::plugin,
    ));
}

/// Internal: for this project's tests and benchmarks only. Anything here may change in any release.
#[doc(hidden)]
pub mod internal {
    macro_rules! expose {
        ($($module:ident),*) => { $(pub mod $module { pub use crate::$module::*; })* };
    }
    expose!(
        controls, engine, game, host, pilot, platform, play, replay, rules, settings, setup,
        simulation, states, store, ui, view
    );

    pub fn plugin(app: &mut bevy::app::App) {
        crate::plugin(app);
    }
}
