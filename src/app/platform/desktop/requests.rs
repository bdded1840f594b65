//! Carries out the game's requests for the clipboard and fullscreen on the desktop.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use crate::app::environment::{Opened, Request};
use crate::app::ui::Notice;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, serve_requests);
}

fn serve_requests(
    mut requests: MessageReader<Request>,
    mut windows: Query<&mut Window, With<PrimaryWindow>>,
    mut clipboard: ResMut<Clipboard>,
    mut commands: Commands,
) {
    for request in requests.read() {
        match request {
            Request::Copy(text) => copy(text, &mut clipboard, &mut commands),
            Request::Paste => paste(&mut clipboard, &mut commands),
            Request::ToggleFullscreen => {
                for mut window in &mut windows {
                    toggle_fullscreen(&mut window);
                }
            }
            // `dialogs.rs` carries these out.
            Request::Open | Request::SaveFile { .. } | Request::Share { .. } => {}
            // Only the page has a text box of its own.
            Request::AskText { .. } => {}
        }
    }
}

fn copy(text: &str, clipboard: &mut Clipboard, commands: &mut Commands) {
    let notice = match clipboard.set_text(text) {
        Ok(()) => Notice::News(tr!("file-copied")),
        Err(error) => Notice::Problem(tr!("file-not-copied", cause = error.to_string())),
    };
    commands.trigger(notice);
}

fn paste(clipboard: &mut Clipboard, commands: &mut Commands) {
    // On the desktop, the clipboard's answer is ready at once.
    if let Some(Ok(text)) = clipboard.fetch_text().poll_result()
        && !text.is_empty()
    {
        commands.trigger(Opened {
            name: tr!("open-the-clipboard"),
            bytes: text.into(),
        });
    } else {
        commands.trigger(Notice::News(tr!("open-clipboard-empty")));
    }
}

fn toggle_fullscreen(window: &mut Window) {
    window.mode = if window.mode == WindowMode::Windowed {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}
