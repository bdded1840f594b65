//! The desktop's side of the clipboard and fullscreen.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use crate::app::environment::{Opened, Request};
use crate::app::ui::Notice;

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
            Request::Copy(text) => commands.trigger(match clipboard.set_text(text) {
                Ok(()) => Notice::News("Copied.".into()),
                Err(error) => Notice::Problem(format!("Could not copy: {error}")),
            }),
            Request::Paste => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) if !text.is_empty() => commands.trigger(Opened {
                    name: "The clipboard".into(),
                    bytes: text.into(),
                }),
                _ => commands.trigger(Notice::News("Copy a link or a code first.".into())),
            },
            Request::ToggleFullscreen => {
                for mut window in &mut windows {
                    window.mode = match window.mode {
                        WindowMode::Windowed => {
                            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
                        }
                        _ => WindowMode::Windowed,
                    };
                }
            }
            Request::Open
            | Request::SaveFile { .. }
            | Request::Share { .. }
            | Request::AskText { .. } => {}
        }
    }
}
