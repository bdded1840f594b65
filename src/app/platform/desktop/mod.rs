//! The game in a desktop window.

pub mod audio;
mod bots;
mod dialogs;
mod icon;
mod placement;
mod requests;
mod samples;
mod signals;

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use bevy::audio::AddAudioSource;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::text::FontCx;
use time::{OffsetDateTime, UtcOffset};

use self::placement::RememberedPlacement;
pub use self::samples::Samples;
use super::{forgiving_app, idle, window_plugin};
use crate::app::environment::Environment;
use crate::app::language::{AskedLanguage, Speech, speak_while_starting};
use crate::app::lettering::system;
use crate::app::opening::Opening;
use crate::app::store::{Store, usual_storage};
use crate::sim::bots::BotPool;
use crate::words::languages::Language;

/// Runs the game until its window closes.
pub fn open_window(
    opening: Opening,
    language: AskedLanguage,
    bots: Option<BotPool>,
) -> Result<(), String> {
    let mut app = try_window_app(opening, language)?;
    if let Some(pool) = bots {
        app.insert_resource(pool);
        app.add_plugins(bots::plugin);
    }
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the game had to stop; the lines above say why".into()),
    }
}

/// Puts the desktop game together: Bevy's plugins, then the game's, then the desktop's own.
pub fn window_app(opening: Opening, language: AskedLanguage, store: Store) -> App {
    let environment = desktop_environment();
    let first_language = language.0.or(Language::negotiate(&environment.languages));
    speak_while_starting(first_language, &environment);
    let placement = RememberedPlacement::load(&store);
    let log = LogPlugin {
        level: Level::ERROR,
        // Of this crate, only the tools for developers log anything less than an error.
        filter: "snake=info".into(),
        ..default()
    };
    let mut app = forgiving_app();
    app.add_plugins((
        log,
        crate::app::engine::plugins().set(window_plugin(placement.window())),
        bevy::audio::AudioPlugin::default(),
    ));
    app.add_audio_source::<Samples>();
    app.insert_resource(opening);
    app.insert_resource(store);
    app.insert_resource(placement);
    app.insert_resource(environment);
    app.insert_resource(language);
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
    if cfg!(feature = "dynamic") {
        app.add_plugins(crate::app::dev_tools::plugin);
    }
    app.add_systems(Update, choose_fonts.run_if(resource_changed::<Speech>));
    app
}

fn choose_fonts(speech: Res<Speech>, mut fonts: ResMut<FontCx>) {
    system::choose_han_font(speech.language(), &mut fonts);
}

fn desktop_environment() -> Environment {
    let mut environment = Environment {
        utc_offset,
        languages: sys_locale::get_locales().collect(),
        can_draw: system::can_draw,
        ..default()
    };
    if let Ok(address) = std::env::var("SNAKE_ROOMS_URL")
        && !address.is_empty()
    {
        environment.rooms_address = Some(address);
    }
    environment
}

/// How many minutes the system's time zone is ahead of UTC at a moment, or 0 if it will not tell.
fn utc_offset(ms: u64) -> i32 {
    let seconds = (ms / 1000) as i64;
    let Ok(moment) = OffsetDateTime::from_unix_timestamp(seconds) else {
        return 0;
    };
    match UtcOffset::local_offset_at(moment) {
        Ok(offset) => offset.whole_minutes().into(),
        Err(_) => 0,
    }
}

/// Bevy panics where there is no display or graphics adapter, and offers no way to ask first. This
/// catches that panic, keeps it from being printed, and says what is missing instead.
fn try_window_app(opening: Opening, language: AskedLanguage) -> Result<App, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let build = || window_app(opening, language, Store(usual_storage()));
    let built = panic::catch_unwind(AssertUnwindSafe(build));
    panic::set_hook(usual_hook);
    built.map_err(|payload| explain(panic_message(&*payload)))
}

/// A panic carries a `String` if its message was formatted, and a `&str` if not.
fn panic_message(payload: &(dyn Any + Send)) -> &str {
    if let Some(message) = payload.downcast_ref::<String>() {
        return message;
    }
    payload.downcast_ref::<&str>().copied().unwrap_or_default()
}

fn explain(panic_message: &str) -> String {
    if panic_message.contains("event loop") {
        "there is no display to open a window on; `snake simulate` needs none".into()
    } else if panic_message.contains("GPU") || panic_message.contains("surface") {
        "there is no graphics adapter to draw with; a Vulkan, Metal or DirectX 12 driver is needed"
            .into()
    } else {
        format!("the window could not be opened: {panic_message}")
    }
}
