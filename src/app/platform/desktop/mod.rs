//! The game in a desktop window.

pub mod audio;
mod bots;
mod breakdown;
mod dialogs;
mod icon;
mod placement;
mod requests;
mod samples;
mod signals;

use bevy::audio::AddAudioSource;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::text::FontCx;
use time::{OffsetDateTime, UtcOffset};

use self::breakdown::Breakdown;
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
) -> Result<(), Breakdown> {
    let build = || window_app(opening, language, Store(usual_storage()));
    let mut app = breakdown::build_or_explain(build)?;
    if let Some(pool) = bots {
        app.insert_resource(pool);
        app.add_plugins(bots::plugin);
    }
    breakdown::run_or_explain(app)
}

/// Makes this thread speak the language that was asked for, or else the system's.
pub fn speak_first_language(language: &AskedLanguage) {
    let environment = desktop_environment();
    let first_language = language.0.or(Language::negotiate(&environment.languages));
    speak_while_starting(first_language, &environment);
}

/// Puts the desktop game together: Bevy's plugins, then the game's, then the desktop's own.
pub fn window_app(opening: Opening, language: AskedLanguage, store: Store) -> App {
    speak_first_language(&language);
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
    app.insert_resource(desktop_environment());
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
