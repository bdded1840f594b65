//! Mute, fullscreen, paste and quit, which work wherever the player is.

use bevy::prelude::*;

use crate::controls::{Intent, Press};
use crate::host::{Host, Request};
use crate::settings::{Command, Settings};
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_hotkey);
}

fn obey_hotkey(
    press: On<Press>,
    mut settings: ResMut<Settings>,
    host: Res<Host>,
    mut commands: Commands,
) {
    match press.intent {
        Intent::Command(Command::Mute) => {
            settings.muted = !settings.muted;
            commands.trigger(Notice::News(
                if settings.muted {
                    "Sound off"
                } else {
                    "Sound on"
                }
                .into(),
            ));
        }
        Intent::Command(Command::Fullscreen) => {
            _ = commands.write_message(Request::ToggleFullscreen)
        }
        // A browser tells of a paste by itself.
        Intent::Paste if !host.is_page => _ = commands.write_message(Request::Paste),
        Intent::Quit if !host.is_page => _ = commands.write_message(AppExit::Success),
        _ => {}
    }
}
