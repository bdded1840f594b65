//! What a full store costs, at the start and in each menu: `cargo bench --bench store`.

mod common;
#[path = "common/windowless.rs"]
mod windowless;

use std::sync::Arc;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use snake::internal::controls::{Device, Intent, Presses};
use snake::internal::environment::Opened;
use snake::internal::opening::Opening;
use snake::internal::pilot;
use snake::internal::replay::{Replay, record};
use snake::internal::replays::Checking;
use snake::internal::rules::Options;
use snake::internal::setup::Draft;
use snake::internal::simulation::Simulation;
use snake::internal::states::Menu;
use snake::internal::store::{
    Export, Folder, Friends, ImportRequest, OwnLevels, Records, Run, TableId, import, load,
};

const GAMES: u64 = 10_000;
const NOW_MS: u64 = 1_773_057_600_000;
/// A menu may spread its painting over frames, so the longest of this many is taken.
const WATCHED_FRAMES: usize = 10;

fn main() {
    for tables in [10, GAMES] {
        let folder = tempfile::tempdir().unwrap();
        let storage = Arc::new(Folder(folder.path().into()));
        println!(
            "{GAMES} games in {tables} tables, and {} levels:",
            OwnLevels::MOST
        );
        time_import(&storage, &full_export(tables));
        time_start(&storage);
        let mut app = windowless::app(Opening::Title, storage, default(), |_: &mut App| {});
        longest_frame(&mut app);
        time_chat(&mut app);
        time_menus(&mut app);
    }
}

fn full_export(tables: u64) -> String {
    let mut export = Export::default();
    let replay: Arc<str> = played(0).pack().unwrap().into();
    for game in 0..GAMES {
        let options = format!("apples=3 sprouting-walls=yes target={}", 1 + game % tables);
        let heading = TableId {
            key: format!("25x25 83333us 4@5,7:right 1pt {options}"),
            label: format!("Classic 25x25, {options}"),
            options: Some(options.replace(' ', "&")),
        };
        let run = Run {
            score: 100,
            time_ms: 60_000,
            date_ms: NOW_MS + game,
            replay: Some(replay.clone()),
            splits: Some(default()),
            seed: None,
        };
        export.scores.add(heading, run, true);
    }
    for number in 0..OwnLevels::MOST {
        let level = Draft::blank(&format!("Level {number}"), Options::default(), (30, 30));
        export.levels.add(level, NOW_MS).unwrap();
    }
    export.to_text()
}

/// A run of a few minutes.
fn played(extra_steps: u32) -> Replay {
    let mut game = Simulation::new((pilot::plugin, record::plugin));
    let rules = common::rules("preset=casual");
    let mut piloted = rules.clone();
    piloted.steerers[0] = snake::internal::rules::Steerer::Autopilot;
    game.start(piloted, 1);
    for _ in 0..1000 + extra_steps {
        game.step();
    }
    Replay {
        rules,
        ..Replay::recorded(&mut game.world)
    }
}

fn time_import(storage: &Folder, text: &str) {
    let start = Instant::now();
    let request = ImportRequest {
        file: Export::read(text.as_bytes()).unwrap(),
        with_settings: false,
        now_ms: NOW_MS,
    };
    import(storage, request).unwrap();
    println!("  import of {} bytes: {:.0?}", text.len(), start.elapsed());
}

/// The start reads the scores, keeps a copy to tell changes by, and compares the two once.
fn time_start(storage: &Folder) {
    let start = Instant::now();
    let loaded: Records = load(storage, &mut Vec::new()).unwrap().unwrap();
    assert!(loaded.clone() == loaded);
    let time = start.elapsed();
    let file = std::fs::metadata(storage.0.join("scores.json")).unwrap();
    println!("  reading {} bytes of scores: {time:.1?}", file.len());
}

fn time_chat(app: &mut App) {
    let mut chat = String::new();
    for pupil in 0..200 {
        let link = played(pupil).link("https://games.example/", &format!("Pupil {pupil}"));
        chat += &format!("Mine is {}\n", link.unwrap());
    }
    let start = Instant::now();
    app.world_mut().trigger(Opened {
        name: "chat.txt".into(),
        bytes: chat.as_bytes().into(),
    });
    let mut longest = start.elapsed().max(frame(app));
    let mut checks = app.world_mut().query::<&Checking>();
    while checks.iter(app.world()).next().is_some() {
        longest = longest.max(frame(app));
    }
    let time = start.elapsed();
    let kept = app.world().resource::<Friends>().0.len();
    println!("  a chat of 200 runs, {kept} kept: {time:.0?}, and its longest frame {longest:.1?}");
    longest_frame(app);
}

fn time_menus(app: &mut App) {
    use Menu::*;
    for menu in [Title, Setup, Looks, Versus, Levels, Settings, Dailies] {
        open(app, menu);
    }
    // Each press opens the first entry of a list.
    for (list, presses) in [(MyLevels, 1), (Friends, 1), (Scores, 0)] {
        open(app, list);
        for _ in 0..presses {
            press(app, Intent::Confirm);
        }
    }
    // The first entry of Scores is Friends.
    press(app, Intent::Cycle(1));
    press(app, Intent::Confirm);
    press(app, Intent::Confirm);
}

fn open(app: &mut App, menu: Menu) {
    app.world_mut().resource_mut::<NextState<Menu>>().set(menu);
    report(app);
}

fn press(app: &mut App, intent: Intent) {
    let mut presses = app.world_mut().resource_mut::<Presses>();
    presses.push(Device::Keyboard, intent);
    report(app);
}

fn report(app: &mut App) {
    let longest = longest_frame(app);
    let menu = app.world().resource::<State<Menu>>().get();
    println!("  {menu:?}: the longest frame takes {longest:.1?}");
}

fn longest_frame(app: &mut App) -> Duration {
    (0..WATCHED_FRAMES).map(|_| frame(app)).max().unwrap()
}

fn frame(app: &mut App) -> Duration {
    let start = Instant::now();
    app.update();
    start.elapsed()
}
