//! The desktop's side of files, the clipboard and fullscreen.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use bevy::clipboard::Clipboard;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use super::read_at_most;
use crate::host::{Opened, Request};
use crate::replay::{FRAGMENT, Replay};
use crate::store::downloads_folder;
use crate::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_files)
        .add_systems(PostUpdate, serve_requests);
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf, .. } = drop else {
            continue;
        };
        let name = path_buf
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        match read_at_most(path_buf, Replay::MAX_BYTES) {
            Ok(bytes) => commands.trigger(Opened { name, bytes }),
            Err(error) => commands.trigger(Notice::Problem(format!("{name}: {error}"))),
        }
    }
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
            Request::SaveFile { name, text } => {
                commands.trigger(match save_new(&downloads_folder(), name, text) {
                    Ok(path) => Notice::News(format!("Saved as {}", path.display())),
                    Err(error) => Notice::Problem(format!("Could not save {name}: {error}")),
                })
            }
            Request::Open => match clipboard.fetch_text().poll_result() {
                Some(Ok(text)) if text.contains(FRAGMENT) => commands.trigger(Opened {
                    name: "The clipboard".into(),
                    bytes: text.into(),
                }),
                _ => commands.trigger(Notice::News(
                    "Copy a replay's link first, or drop a replay file on this window.".into(),
                )),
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
        }
    }
}

/// Numbers the name if it is taken, as a browser does with downloads.
fn save_new(folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2u32..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(name));
    let path = paths
        .find(|path| !path.exists())
        .ok_or(ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(text.as_bytes())?;
    Ok(path)
}
