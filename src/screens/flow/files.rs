//! Files and links that players hand in or take away.

use std::sync::Arc;

use bevy::prelude::*;
use web_time::Instant;

use super::session;
use super::viewer::{self, WORK_PER_FRAME};
use crate::game::NewGame;
use crate::replay::{FRAGMENT, Playback, Replay, ReplayError};
use crate::rules::text::counted;
use crate::rules::{Level, Options, Setup};
use crate::screens::overlays::notify;
use crate::screens::pages::words::date;
use crate::screens::{Host, Opened, Request, Ui, widgets};
use crate::settings::Settings;
use crate::store::{Export, Records};
use crate::view::Awake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_files, check_replay).chain().in_set(Ui::Flow));
    // Whoever starts something else has stopped waiting for the replay.
    app.add_systems(NewGame, |mode: Res<super::Mode>, mut commands: Commands| {
        if *mode != super::Mode::Demo {
            commands.remove_resource::<Checking>();
        }
    });
}

fn open_files(world: &mut World) {
    let files: Vec<Opened> = world.resource_mut::<Messages<Opened>>().drain().collect();
    for file in files {
        if let Err(cause) = open(world, &file) {
            notify(world, cause);
        }
    }
}

fn open(world: &mut World, Opened { name, bytes }: &Opened) -> Result<(), String> {
    let text = str::from_utf8(bytes).unwrap_or_default();
    let replay = if Replay::is_meant(bytes) || name.to_ascii_lowercase().ends_with(".replay") {
        Replay::read(bytes)
    } else if Export::is_meant(bytes) {
        import(
            world,
            Export::read(bytes).map_err(|cause| format!("{name}: {cause}"))?,
        );
        return Ok(());
    } else {
        match Level::read(name, bytes) {
            Ok(level) => {
                session::play(
                    world,
                    &Setup {
                        options: Options::default(),
                        level: Some(Arc::new(level)),
                    },
                );
                return Ok(());
            }
            Err(_) if text.contains(FRAGMENT) => Replay::from_link(text),
            Err(error) => return Err(error.to_string()),
        }
    };
    check_and_watch(
        world,
        Arc::new(replay.map_err(|error| format!("{name}: {error}"))?),
    );
    Ok(())
}

fn import(world: &mut World, export: Export) {
    let runs: usize = export
        .scores
        .tables
        .values()
        .map(|table| table.runs.len())
        .sum();
    world.resource_mut::<Records>().merge(export.scores);
    *world.resource_mut::<Settings>() = export.settings;
    notify(
        world,
        format!("Imported the settings and {}.", counted(runs as u32, "run")),
    );
    widgets::refresh_page(world);
}

pub fn export(world: &mut World) {
    let export = Export {
        settings: world.resource::<Settings>().clone(),
        scores: world.resource::<Records>().clone(),
    };
    let name = format!(
        "snake-export-{}.json",
        date(world.resource::<Host>().now_ms())
    );
    world.write_message(Request::SaveFile {
        name,
        text: export.to_text(),
    });
}

/// A replay from outside, which is only shown once it has given the result that it claims.
#[derive(Resource)]
struct Checking(Playback);

pub(super) fn check_and_watch(world: &mut World, replay: Arc<Replay>) {
    world.insert_resource(Checking(Playback::new(replay)));
}

fn check_replay(world: &mut World) {
    let Some(Checking(mut playback)) = world.remove_resource() else {
        return;
    };
    let (is_new, deadline) = (
        playback.game.progress().step == 0,
        Instant::now() + WORK_PER_FRAME,
    );
    while playback.advance() {
        if Instant::now() > deadline {
            if is_new && playback.replay.claim.steps > 50 * playback.game.progress().step.max(1000)
            {
                notify(world, "Checking a long replay…");
            }
            world.resource_mut::<Awake>().stay();
            return world.insert_resource(Checking(playback));
        }
    }
    match playback.verify() {
        Ok(()) => viewer::watch(world, playback.replay),
        Err(mismatch) => notify(world, format!("Not shown, because {mismatch}.")),
    }
}

pub fn save_replay(world: &mut World, replay: &Replay) {
    let name = format!(
        "snake-{}-score-{}.replay",
        date(world.resource::<Host>().now_ms()),
        replay.claim.scores[0]
    );
    request(
        world,
        replay
            .to_text()
            .map(|text| Request::SaveFile { name, text }),
    );
}

/// Copies a link to the replay, after `preface` if there is one.
pub fn copy_link(world: &mut World, replay: &Replay, preface: &str) {
    let page = &world.resource::<Host>().page_address;
    let copy = replay
        .pack()
        .map(|packed| Request::Copy(format!("{preface}{page}{FRAGMENT}{packed}")));
    request(world, copy);
}

fn request(world: &mut World, request: Result<Request, ReplayError>) {
    match request {
        Ok(request) => drop(world.write_message(request)),
        Err(error) => notify(world, format!("That cannot be done: {error}.")),
    }
}
