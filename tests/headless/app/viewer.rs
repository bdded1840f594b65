//! Watching replays.

use bevy::prelude::KeyCode::*;
use snake::internal::environment::Opened;
use snake::internal::environment::Request;
use snake::internal::opening::Opening;
use snake::internal::replay::{Replay, Timeline};
use snake::internal::replays::Viewer;
use snake::internal::states::Menu;
use snake::internal::states::Phase;
use snake::internal::store::Records;
use snake::internal::ui::Track;
use std::sync::Arc;
use std::time::Duration;

use super::rig::{Rig, SMALL, TWO_APPLES};
use super::storage::Memory;
use crate::core::picture::{Table, rules};

/// Watching a run of 200 steps of 100 ms, with a turn in each ten.
fn watching() -> Rig {
    let mut rig = Rig::game(&format!("{SMALL} wrap length=1 apples=3"));
    rig.key(Enter);
    for turn in [ArrowUp, ArrowRight].repeat(10) {
        rig.key(turn).steps(10);
    }
    let replay = Replay::recorded(rig.world());
    assert!(replay.claim.steps > 100);
    rig.open("run.replay", replay.to_text().unwrap())
        .until("the viewer", |rig| rig.menu() == Menu::Viewer);
    rig
}

#[test]
fn it_pauses_and_steps_singly() {
    let mut rig = watching();
    let step = rig.choose(&["Pause"]).steps(5).state().step;
    assert_eq!(
        rig.steps(5).choose(&["Step", "Step"]).steps(5).state().step,
        step + 2
    );
    assert_eq!(rig.choose(&["Play"]).steps(3).phase(), Phase::Playing);
}

#[test]
fn it_plays_from_half_to_sixteen_times_the_speed() {
    let mut rig = watching();
    for steps_in_400_ms in [8, 16, 32, 64, 2, 4] {
        let before = rig.choose(&["Speed"]).key(KeyR).steps(2).state().step;
        assert_eq!(rig.steps(4).state().step - before, steps_in_400_ms);
    }
}

#[test]
fn seeking_back_and_forth_finds_the_same_states() {
    let mut rig = watching();
    rig.choose(&["Pause"]).key(KeyR).focus_on("Seek");
    let mut seek = |keys: &[_]| {
        rig.keys(keys);
        rig.until("the goal", |rig| rig.get::<Viewer>().goal.is_none())
            .state()
    };
    let there = seek(&[ArrowRight; 7]);
    assert!(there.step > 30);
    assert!(seek(&[ArrowRight; 5]).step > there.step);
    assert_eq!(seek(&[ArrowLeft; 5]), there);
}

#[test]
fn watching_the_last_game_returns_to_its_result_and_scores_nothing() {
    let mut rig = Rig::level(TWO_APPLES);
    let end = rig.key(Enter).until_result().state();
    let records = rig.get::<Records>().clone();
    assert_eq!(
        rig.choose(&["Replay"])
            .steps(1)
            .key(Escape)
            .shows("Score 2")
            .state(),
        end
    );
    assert_eq!(*rig.steps(10).get::<Records>(), records);
}

#[test]
fn a_saved_file_and_a_copied_link_both_open_elsewhere() {
    let mut rig = Rig::level(TWO_APPLES);
    let end = rig.key(Enter).until_result().state();
    let requests = [&["Share", "Save replay"][..], &["Copy link"]]
        .map(|path| rig.choose(path).take::<Request>())
        .concat();
    let [Request::SaveFile { name, text }, Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };
    assert_eq!(name, "snake-2026-03-09-score-2.replay");
    for (name, text) in [(name.as_str(), text), ("The clipboard", link)] {
        let mut other = Rig::title();
        if other.open(name, text).menu() == Menu::Challenge {
            other.choose(&["Watch"]);
        }
        other.until("the end", |rig| {
            rig.menu() == Menu::Viewer && rig.phase() == Phase::Over
        });
        assert_eq!(other.state(), end);
    }
}

/// Round and round a wrapped board, for far longer than one frame may work.
fn long_replay() -> Arc<Replay> {
    let mut table = Table::new(rules("size=10x10 wrap length=1 seed=1"), 1);
    for _ in 0..100_000 {
        table.game.step();
    }
    Arc::new(table.replay())
}

#[test]
fn a_long_replay_is_checked_with_progress_that_no_key_drops() {
    let mut rig = Rig::title();
    let bytes = long_replay().to_text().unwrap().into();
    rig.world().trigger(Opened {
        name: "long.replay".into(),
        bytes,
    });
    rig.world().flush();
    for _ in 0..3 {
        rig.one_frame(Duration::ZERO);
    }
    assert_eq!(rig.shows("%").menu(), Menu::Checking);
    assert_eq!(rig.key(KeyP).menu(), Menu::Viewer);
}

#[test]
fn a_long_replay_that_replaces_another_begins_with_the_focus_on_pause() {
    let mut rig = watching();
    rig.key(ArrowUp);
    rig.open("long.replay", long_replay().to_text().unwrap());
    assert_eq!(rig.until_playing().key(Enter).phase(), Phase::Paused);
}

#[test]
fn a_checked_replay_opens_at_once_and_seeks_back_without_starting_over() {
    let mut timeline = Timeline::new(long_replay());
    while timeline.check().is_none() {}
    // One call works for a moment only, so it could never come this far from step 0.
    assert!(timeline.approach(99_001) || timeline.step() >= 99_000);
    while timeline.check().is_none() {}
    let mut rig = Rig::unstarted(
        Opening::Replay(Box::new(timeline)),
        Arc::new(Memory::default()),
    );
    assert_eq!(
        rig.one_frame(Duration::ZERO)
            .one_frame(Duration::ZERO)
            .menu(),
        Menu::Viewer
    );
}

#[test]
fn a_tap_beside_the_seek_track_goes_to_the_nearest_end() {
    let mut rig = watching();
    let track = rig.choose(&["Pause"]).laid_out().parts::<Track>("Seek")[0];
    assert!(rig.tap_at(track.center()).sought().state().step > 50);
    assert_eq!(
        rig.tap_at(bevy::math::vec2(track.min.x - 8.0, track.center().y))
            .state()
            .step,
        0
    );
}

#[test]
fn a_step_from_the_end_leads_to_the_start() {
    let mut rig = watching();
    rig.until("the end", |rig| rig.phase() == Phase::Over);
    assert_eq!(rig.choose(&["Step"]).sought().frame(0).state().step, 0);
}
