//! Snake, for the desktop, the web and headless runs. `docs/architecture.md` is the guided tour.
//!
//! Other programs use the game through its command line and its page; this library only offers
//! [`run`].

#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod bots;
#[cfg(feature = "game")]
mod choices;
#[cfg(all(feature = "game", not(target_arch = "wasm32")))]
mod cli;
#[cfg(feature = "game")]
mod controls;
#[cfg(feature = "game")]
mod engine;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod host;
#[cfg(feature = "game")]
mod menus;
#[cfg(feature = "game")]
mod online;
#[cfg(feature = "game")]
mod pilot;
#[cfg(feature = "game")]
mod platform;
#[cfg(feature = "game")]
mod play;
#[cfg(feature = "game")]
mod replay;
mod rooms;
#[cfg(feature = "game")]
mod rules;
#[cfg(feature = "game")]
mod settings;
#[cfg(feature = "game")]
mod setup;
#[cfg(feature = "game")]
mod simulation;
#[cfg(feature = "game")]
mod states;
#[cfg(feature = "game")]
mod store;
#[cfg(feature = "game")]
mod ui;
#[cfg(feature = "game")]
mod view;

use std::process::ExitCode;

#[cfg(feature = "game")]
use bevy::prelude::*;
#[cfg(feature = "game")]
use bevy_rand::prelude::{EntropyPlugin, WyRand};

/// Does what the command line asks for or, on a web page, what the page's address does.
pub fn run() -> ExitCode {
    cfg_select! {
        target_arch = "wasm32" => {
            platform::run();
            ExitCode::SUCCESS
        }
        feature = "game" => cli::run(),
        _ => {
            let program = clap::Command::new("snake").subcommand_required(true);
            let arguments = program.subcommand(rooms::server::command()).get_matches();
            rooms::server::run(arguments.subcommand_matches("host").expect("it is the only command"))
        }
    }
}

/// The whole game but for the platform. It needs `engine::plugins`, and the resources `Host`,
/// `Opening` and `Store`.
#[cfg(feature = "game")]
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
    expose!(rooms);

    #[cfg(feature = "game")]
    expose!(
        controls, engine, online, game, host, pilot, platform, play, replay, rules, settings,
        setup, simulation, states, store, ui, view
    );

    #[cfg(all(feature = "game", not(target_arch = "wasm32")))]
    expose!(bots);

    #[cfg(feature = "game")]
    pub fn plugin(app: &mut bevy::app::App) {
        crate::plugin(app);
    }
}
