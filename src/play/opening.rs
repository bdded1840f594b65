//! What the game opens with, and the files and links that are handed to it later.

use std::sync::Arc;

use bevy::prelude::*;

use super::common::{Attempt, Destination, Leave, Pause, ToTitle};
use super::viewer::Checking;
use crate::choices::Choices;
use crate::host::Opened;
use crate::replay::{FRAGMENT, Replay, Timeline};
use crate::rules::text::counted;
use crate::rules::{Level, Rules, Setup};
use crate::states::Menu;
use crate::store::{Export, Records};
use crate::ui::{Notice, Reopen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first).add_observer(open_file);
}

/// What the window shows first.
#[derive(Resource, Default)]
pub enum Opening {
    #[default]
    Title,
    Game(Box<Rules>),
    /// What has been checked of it is not checked again.
    Replay(Box<Timeline>),
}

enum Content {
    Level(Level),
    Replay(Replay),
    Export(Box<Export>),
}

fn open_first(mut opening: ResMut<Opening>, mut commands: Commands) {
    match std::mem::take(&mut *opening) {
        Opening::Title => commands.trigger(ToTitle),
        Opening::Game(rules) => _ = commands.spawn(Attempt::new(*rules)),
        Opening::Replay(timeline) => {
            commands.trigger(ToTitle);
            commands.insert_resource(Checking::new(*timeline, Menu::Title));
        }
    }
}

fn open_file(
    file: On<Opened>,
    mut choices: Choices,
    mut records: ResMut<Records>,
    mut commands: Commands,
) {
    commands.trigger(Pause);
    match read(&file) {
        Ok(Content::Level(level)) => {
            let setup = Setup {
                options: choices.for_level(&level),
                level: Some(Arc::new(level)),
            };
            match setup.resolve() {
                Ok(_) => commands.trigger(Leave(Destination::Play(setup))),
                Err(error) => commands.trigger(Notice::Problem(error.to_string())),
            }
        }
        Ok(Content::Replay(replay)) => {
            commands.trigger(Leave(Destination::Watch(Arc::new(replay))))
        }
        Ok(Content::Export(export)) => {
            let runs = export
                .scores
                .tables
                .values()
                .map(|table| table.runs.len() as u32)
                .sum();
            records.merge(export.scores);
            *choices.settings = export.settings;
            commands.trigger(Notice::News(format!(
                "Imported the settings and {}.",
                counted(runs, "run")
            )));
            commands.trigger(Reopen);
        }
        Err(cause) => commands.trigger(Notice::Problem(cause)),
    }
}

fn read(Opened { name, bytes }: &Opened) -> Result<Content, String> {
    let text = str::from_utf8(bytes).unwrap_or_default();
    let replay = if Replay::is_meant(bytes) || name.to_ascii_lowercase().ends_with(".replay") {
        Replay::read(bytes)
    } else if Export::is_meant(bytes) {
        let export = Export::read(bytes).map_err(|cause| format!("{name}: {cause}"))?;
        return Ok(Content::Export(Box::new(export)));
    } else {
        match Level::read(name, bytes) {
            Ok(level) => return Ok(Content::Level(level)),
            Err(_) if text.contains(FRAGMENT) => Replay::from_link(text),
            Err(_) if !Level::is_meant(name, bytes) => {
                return Err(format!(
                    "{name} is not a Snake level, replay or export. Those are plain text files."
                ));
            }
            Err(error) => return Err(error.to_string()),
        }
    };
    replay
        .map(Content::Replay)
        .map_err(|error| format!("{name}: {error}"))
}
