//! Watching replays.

use bevy::prelude::KeyCode::*;
use snake::internal::game::Phase;
use snake::internal::screens::{Request, Screen};
use snake::internal::store::Records;

use super::rig::{Rig, SMALL, TWO_APPLES};

/// Watching a run of 200 steps of 100 ms, with a turn in each ten.
fn watching() -> Rig {
    let mut rig = Rig::game(&format!("{SMALL} wrap length=1 apples=3"));
    rig.key(Enter);
    for turn in [ArrowUp, ArrowRight].repeat(10) {
        rig.key(turn).steps(10);
    }
    let replay = snake::internal::replay::Replay::recorded(rig.world());
    assert!(replay.claim.steps > 100);
    rig.open("run.replay", replay.to_text().unwrap())
        .until("the viewer", |rig| rig.screen() == Screen::Viewer);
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
        let goal = snake::internal::screens::Viewer::is_seeking;
        rig.until("the goal", |rig| !goal(rig.get())).state()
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
        rig.choose(&["Watch"])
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
    let requests = rig.choose(&["Save", "Copy link"]).take::<Request>();
    let [Request::SaveFile { name, text }, Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };
    assert_eq!(name, "snake-2026-03-09-score-2.replay");
    for (name, text) in [(name.as_str(), text), ("The clipboard", link)] {
        let mut other = Rig::title();
        other.open(name, text).until("the end", |rig| {
            rig.screen() == Screen::Viewer && rig.phase() == Phase::Over
        });
        assert_eq!(other.state(), end);
    }
}
