//! Opens and saves files through the system's dialogs, and opens files dropped on the window.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use rfd::{AsyncFileDialog, FileHandle};

use crate::app::environment::{Opened, Request};
use crate::app::store::downloads_folder;
use crate::app::ui::Notice;
use crate::files::read_at_most;
use crate::sim::replay::Replay;
use crate::words::text::labelled;
use crate::words::tr;

/// The library gives the same answer for a dialog that was cancelled and for one that could not be
/// shown, as on Linux with neither a portal nor zenity. Only the time tells the two apart.
const TOO_SOON_TO_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_files);
    app.add_systems(PostUpdate, (show_dialogs, take_answers));
}

/// A dialog that is up. A thread waits for its answer, so that the game goes on drawing.
#[derive(Component)]
struct Dialog {
    waiting_thread: Option<JoinHandle<DialogAnswer>>,
    purpose: DialogPurpose,
}

enum DialogPurpose {
    Open,
    Save { name: String, bytes: Vec<u8> },
}

enum DialogAnswer {
    Chosen(PathBuf),
    Cancelled,
    /// This system could not show a dialog.
    Unavailable,
}

impl Dialog {
    fn for_opening() -> Self {
        let dialog = AsyncFileDialog::new().set_directory(downloads_folder());
        Self::new(dialog.pick_file(), DialogPurpose::Open)
    }

    fn for_saving(name: &str, bytes: &[u8]) -> Self {
        let dialog = AsyncFileDialog::new()
            .set_directory(downloads_folder())
            .set_file_name(name);
        let purpose = DialogPurpose::Save {
            name: name.into(),
            bytes: bytes.into(),
        };
        Self::new(dialog.save_file(), purpose)
    }

    fn new(
        choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
        purpose: DialogPurpose,
    ) -> Self {
        let thread = std::thread::spawn(move || wait_for_answer(choice));
        Self {
            waiting_thread: Some(thread),
            purpose,
        }
    }

    /// The answer, once there is one.
    fn take_answer(&mut self) -> Option<DialogAnswer> {
        let thread = self.waiting_thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or(DialogAnswer::Unavailable))
    }
}

fn wait_for_answer(choice: impl Future<Output = Option<FileHandle>>) -> DialogAnswer {
    let shown_at = Instant::now();
    if let Some(file) = bevy::tasks::block_on(choice) {
        DialogAnswer::Chosen(file.into())
    } else if shown_at.elapsed() > TOO_SOON_TO_CANCEL {
        DialogAnswer::Cancelled
    } else {
        DialogAnswer::Unavailable
    }
}

/// `NonSendMarker` keeps this system on the main thread, where macOS wants its dialogs opened.
fn show_dialogs(
    mut requests: MessageReader<Request>,
    mut commands: Commands,
    _main_thread: NonSendMarker,
) {
    for request in requests.read() {
        let dialog = match request {
            Request::Open => Dialog::for_opening(),
            Request::SaveFile { name, text } => Dialog::for_saving(name, text.as_bytes()),
            Request::Share { name, bytes } => Dialog::for_saving(name, bytes),
            _ => continue,
        };
        commands.spawn(dialog);
    }
}

fn take_answers(dialogs: Query<(Entity, &mut Dialog)>, mut commands: Commands) {
    for (entity, mut dialog) in dialogs {
        let Some(answer) = dialog.take_answer() else {
            continue;
        };
        commands.entity(entity).despawn();
        match &dialog.purpose {
            DialogPurpose::Open => finish_opening(answer, &mut commands),
            DialogPurpose::Save { name, bytes } => {
                finish_saving(answer, name, bytes, &mut commands);
            }
        }
    }
}

fn finish_opening(answer: DialogAnswer, commands: &mut Commands) {
    match answer {
        DialogAnswer::Chosen(path) => open_file(&path, commands),
        DialogAnswer::Cancelled => {}
        DialogAnswer::Unavailable => commands.trigger(Notice::News(tr!("file-no-dialog"))),
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open_file(path_buf, &mut commands);
        }
    }
}

fn open_file(path: &Path, commands: &mut Commands) {
    let name = path.file_name().unwrap_or_default();
    let name = name.to_string_lossy().into_owned();
    match read_at_most(path, Replay::MAX_BYTES) {
        Ok(bytes) => commands.trigger(Opened { name, bytes }),
        Err(error) => commands.trigger(Notice::Problem(labelled(&name, &error.to_string()))),
    }
}

fn finish_saving(answer: DialogAnswer, name: &str, bytes: &[u8], commands: &mut Commands) {
    let saved = match answer {
        DialogAnswer::Chosen(path) => save_as(path, bytes),
        DialogAnswer::Cancelled => return,
        DialogAnswer::Unavailable => save_among_downloads(name, bytes),
    };
    let notice = match saved {
        Ok(path) => Notice::News(tr!("file-saved", path = path.display().to_string())),
        Err(error) => Notice::Problem(tr!(
            "file-not-saved",
            name = name,
            cause = error.to_string()
        )),
    };
    commands.trigger(notice);
}

/// Replaces the file all at once, so that a failure leaves the old one whole.
fn save_as(path: PathBuf, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut file = AtomicWriteFile::open(&path)?;
    file.write_all(bytes)?;
    file.commit()?;
    Ok(path)
}

/// Never replaces a file: if `snake.gif` is taken, this saves `snake-2.gif`.
fn save_among_downloads(name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let folder = downloads_folder();
    fs::create_dir_all(&folder)?;
    let (stem, extension) = name.split_at(name.find('.').unwrap_or(name.len()));
    let mut path = folder.join(name);
    let mut number = 1;
    while path.exists() {
        number += 1;
        path = folder.join(format!("{stem}-{number}{extension}"));
    }
    File::create_new(&path)?.write_all(bytes)?;
    Ok(path)
}
