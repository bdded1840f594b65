//! What the game opens with, and the files, links and codes that are handed to it later.

use std::sync::Arc;

use bevy::prelude::*;

use super::common::{Attempt, Destination, GoHome, Leave, Pause};
use super::importing::OfferImport;
use super::online::JoinRoom;
use super::solo::{ContinueRun, run_to_reopen};
use super::viewer::Checking;
use crate::app::choices::Choices;
use crate::app::environment::{Environment, Opened, TextGiven};
use crate::app::states::{Menu, Screen};
use crate::app::store::{Export, OwnLevels, Records, Unfinished};
use crate::app::ui::{Notice, Ui};
use crate::net::client::{ROOM_FRAGMENT, RoomLink};
use crate::sim::replay::{FRAGMENT, Replay, SharedLevels, Timeline};
use crate::sim::rules::{Rules, Setup};
use crate::sim::setup::Draft;
use crate::words::levels::SHARED_LEVEL;
use crate::words::text::{capitalised, counted};

/// So many remarks on a file are shown, and the rest counted.
const MOST_REMARKS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, open_first)
        .add_systems(
            Update,
            open_over_title
                .in_set(Ui::Flow)
                .run_if(in_state(Screen::Title).and_then(run_once)),
        )
        .add_observer(open_file);
}

/// What the window shows first.
#[derive(Resource, Default)]
pub enum Opening {
    #[default]
    Title,
    Game(Box<Rules>),
    /// What has been checked of it is not checked again.
    Replay(Box<Timeline>),
    /// As if it had been dropped on the title.
    File(Opened),
    Room(Box<JoinRoom>),
}

enum Content {
    Levels(SharedLevels),
    Replay(Box<Replay>),
    Export(Box<Export>),
    Room(RoomLink),
}

fn open_first(
    mut opening: ResMut<Opening>,
    (environment, unfinished, records): (Res<Environment>, Res<Unfinished>, Res<Records>),
    mut commands: Commands,
) {
    match std::mem::take(&mut *opening) {
        Opening::Game(rules) => match run_to_reopen(&unfinished, &records, &rules) {
            Some(date_ms) if environment.is_reload => commands.trigger(ContinueRun(date_ms)),
            _ => {
                commands.spawn(Attempt::new(*rules));
                return;
            }
        },
        Opening::Replay(timeline) => {
            commands.insert_resource(Checking::new(*timeline, Menu::Title))
        }
        for_later => *opening = for_later,
    }
    commands.trigger(GoHome);
}

fn open_over_title(mut opening: ResMut<Opening>, mut commands: Commands) {
    match std::mem::take(&mut *opening) {
        Opening::File(file) => commands.trigger(file),
        Opening::Room(join) => commands.trigger(*join),
        _ => {}
    }
}

fn open_file(
    file: On<Opened>,
    menu: Res<State<Menu>>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    if *menu == Menu::Typing {
        return commands.trigger(TextGiven(String::from_utf8_lossy(&file.bytes).into()));
    }
    commands.trigger(Pause);
    match read(&file, &environment) {
        Ok(Content::Levels(levels)) => commands.run_system_cached_with(open_levels, levels),
        Ok(Content::Replay(replay)) => commands.trigger(Leave(Destination::Watch(replay.into()))),
        Ok(Content::Export(export)) => commands.trigger(OfferImport(export)),
        Ok(Content::Room(link)) => commands.trigger(JoinRoom::new(link)),
        Err(cause) => commands.trigger(Notice::Problem(cause)),
    }
}

/// One is played, and several join the player's own.
fn open_levels(
    In(SharedLevels {
        mut levels,
        ghost,
        remarks,
    }): In<SharedLevels>,
    (choices, mut own, environment): (Choices, ResMut<OwnLevels>, Res<Environment>),
    (screen, mut menu): (Res<State<Screen>>, ResMut<NextState<Menu>>),
    mut commands: Commands,
) {
    let mut remarks: Vec<String> = remarks.iter().map(ToString::to_string).collect();
    if levels.len() > 1 {
        let drafts: Vec<Draft> = levels.iter().rev().map(Draft::of).collect();
        let mut added = 0;
        for draft in drafts {
            if own.list(false).iter().all(|(_, known)| **known != draft) {
                match own.add(draft, environment.now_ms()) {
                    Ok(_) => added += 1,
                    Err(cause) => commands.trigger(Notice::Problem(cause)),
                }
            }
        }
        remarks.insert(
            0,
            format!(
                "Added {} to My levels, under Editor.",
                counted(added, "level")
            ),
        );
        if *screen == Screen::Title {
            menu.set(Menu::MyLevels);
        }
    } else if let Some(level) = levels.pop() {
        let setup = Setup {
            options: choices.for_level(&level),
            level: Some(Arc::new(level)),
        };
        match setup.resolve() {
            Ok(rules) => remarks.extend(
                rules
                    .warnings()
                    .iter()
                    .map(|warning| format!("{}.", capitalised(&warning.to_string()))),
            ),
            Err(error) => return commands.trigger(Notice::Problem(error.to_string())),
        }
        commands.trigger(Leave(
            ghost.map_or(Destination::Play(setup), Destination::Race),
        ));
    }
    let more = remarks.drain(MOST_REMARKS.min(remarks.len())..).count();
    remarks.extend((more > 0).then(|| format!("And {more} more like that.")));
    if !remarks.is_empty() {
        commands.trigger(Notice::News(remarks.join(" ")));
    }
}

fn read(Opened { name, bytes }: &Opened, environment: &Environment) -> Result<Content, String> {
    let text = str::from_utf8(bytes).unwrap_or_default();
    let named = |cause: &dyn std::fmt::Display| format!("{name}: {cause}");
    let replay = if Replay::is_meant(bytes) || name.to_ascii_lowercase().ends_with(".replay") {
        Replay::read(bytes)
    } else if Export::is_meant(bytes) {
        return Ok(Content::Export(Box::new(
            Export::read(bytes).map_err(|cause| named(&cause))?,
        )));
    } else {
        match SharedLevels::read(name, bytes, SHARED_LEVEL).map_err(|error| error.to_string()) {
            Ok(levels) => return Ok(Content::Levels(levels)),
            Err(_) if text.contains(FRAGMENT) => Replay::from_link(text),
            Err(_) if text.contains(ROOM_FRAGMENT) => {
                return environment
                    .room_link(text)
                    .map(Content::Room)
                    .map_err(|cause| named(&cause));
            }
            Err(cause) if SharedLevels::is_meant(name, bytes) => {
                return Err(if cause.starts_with(name) {
                    cause
                } else {
                    named(&cause)
                });
            }
            Err(_) => {
                return Err(format!(
                    "{name} is not a Snake level, replay or export. Those are plain text files, or links."
                ));
            }
        }
    };
    replay
        .map(|replay| Content::Replay(Box::new(replay)))
        .map_err(|error| named(&error))
}
