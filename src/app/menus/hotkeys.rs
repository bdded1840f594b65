//! Mute, fullscreen, paste and quit, which work wherever the player is.

use bevy::prelude::*;

use crate::app::controls::{Intent, Press};
use crate::app::environment::{Environment, Request};
use crate::app::settings::{Command, Settings};
use crate::app::ui::Notice;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_hotkey);
}

fn obey_hotkey(
    press: On<Press>,
    mut settings: ResMut<Settings>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    match press.intent {
        Intent::Command(Command::Mute) => {
            settings.muted = !settings.muted;
            let news = if settings.muted {
                tr!("keys-sound-off")
            } else {
                tr!("keys-sound-on")
            };
            commands.trigger(Notice::News(news));
        }
        Intent::Command(Command::Fullscreen) => {
            commands.write_message(Request::ToggleFullscreen);
        }
        // A browser tells the page of a paste by itself.
        Intent::Paste if !environment.is_page => {
            commands.write_message(Request::Paste);
        }
        Intent::Quit if !environment.is_page => {
            commands.write_message(AppExit::Success);
        }
        _ => {}
    }
}
