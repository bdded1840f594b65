//! The system's dialogs for opening and saving. The game goes on drawing while one is up.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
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

/// The library answers alike for a dialog that was cancelled and one that could not be shown, as on
/// Linux with neither a portal nor zenity. Nobody cancels this soon.
const TOO_SOON_TO_CANCEL: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_dropped_files)
        .add_systems(PostUpdate, (show_dialogs, take_answers));
}

#[derive(Component)]
struct Dialog {
    /// It gives the path, and how long that took.
    answer: Option<JoinHandle<(Option<PathBuf>, Duration)>>,
    /// A name and the content, if it is for saving.
    file: Option<(String, Vec<u8>)>,
}

impl Dialog {
    fn new(
        choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
        file: Option<(String, Vec<u8>)>,
    ) -> Self {
        let shown = Instant::now();
        let answer = std::thread::spawn(move || {
            (
                bevy::tasks::block_on(choice).map(PathBuf::from),
                shown.elapsed(),
            )
        });
        Self {
            answer: Some(answer),
            file,
        }
    }
}

fn open(path: &Path, commands: &mut Commands) {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    match read_at_most(path, Replay::MAX_BYTES) {
        Ok(bytes) => commands.trigger(Opened { name, bytes }),
        Err(error) => commands.trigger(Notice::Problem(format!("{name}: {error}"))),
    }
}

fn open_dropped_files(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            open(path_buf, &mut commands);
        }
    }
}

fn show_dialogs(mut requests: MessageReader<Request>, mut commands: Commands, _: NonSendMarker) {
    for request in requests.read() {
        let dialog = || AsyncFileDialog::new().set_directory(downloads_folder());
        let save = |name: &String, bytes: &[u8]| {
            Dialog::new(
                dialog().set_file_name(name).save_file(),
                Some((name.clone(), bytes.into())),
            )
        };
        commands.spawn(match request {
            Request::Open => Dialog::new(dialog().pick_file(), None),
            Request::SaveFile { name, text } => save(name, text.as_bytes()),
            Request::Share { name, bytes } => save(name, bytes),
            _ => continue,
        });
    }
}

fn take_answers(dialogs: Query<(Entity, &mut Dialog)>, mut commands: Commands) {
    for (entity, mut dialog) in dialogs {
        let Some(answer) = dialog.answer.take_if(|answer| answer.is_finished()) else {
            continue;
        };
        commands.entity(entity).despawn();
        let (path, taken) = answer.join().unwrap_or_default();
        match (path, &dialog.file) {
            (None, _) if taken > TOO_SOON_TO_CANCEL => {}
            (Some(path), None) => open(&path, &mut commands),
            (None, None) => commands.trigger(Notice::News(
                "This system has no file dialog. Drop the file on this window.".into(),
            )),
            (path, Some((name, bytes))) => commands.trigger(match save(path, name, bytes) {
                Ok(path) => Notice::News(format!("Saved as {}", path.display())),
                Err(error) => Notice::Problem(format!("Could not save {name}: {error}")),
            }),
        }
    }
}

/// With no path it goes among the downloads, under a number if the name is taken.
fn save(path: Option<PathBuf>, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    if let Some(path) = path {
        let mut file = AtomicWriteFile::open(&path)?;
        return file
            .write_all(bytes)
            .and_then(|()| file.commit())
            .map(|()| path);
    }
    let folder = downloads_folder();
    fs::create_dir_all(&folder)?;
    let numbered = (2u32..).map(|number| name.replacen('.', &format!("-{number}."), 1));
    let mut paths = [name.to_owned()]
        .into_iter()
        .chain(numbered)
        .map(|name| folder.join(name));
    let path = paths
        .find(|path| !path.exists())
        .ok_or(ErrorKind::AlreadyExists)?;
    File::create_new(&path)?.write_all(bytes)?;
    Ok(path)
}
