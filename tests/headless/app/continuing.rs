//! A run outlives its window, and is filed once.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::window::AppLifecycle;
use snake::internal::opening::ReloadPoint;
use snake::internal::replay::{Playback, Replay};
use snake::internal::states::Phase;
use snake::internal::store::Records;

use super::rig::{Rig, SMALL, TWO_APPLES, opening};
use super::scores::scores;
use super::storage::Memory;

/// It has eaten one of its two apples.
fn left_in_mid_run() -> Arc<Memory> {
    let storage = Arc::new(Memory::default());
    Rig::saving_to(storage.clone())
        .open("a.txt", TWO_APPLES)
        .key(Enter)
        .quit();
    storage
}

fn continued(storage: &Arc<Memory>) -> Rig {
    let mut rig = Rig::saving_to(storage.clone());
    rig.choose(&["Continue"])
        .until("the run", |rig| rig.phase() == Phase::Ready);
    rig
}

#[test]
fn a_killed_run_loses_under_two_seconds_and_ends_as_one_replay_that_verifies() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::new(
        opening("size=40x40 step-ms=100 seed=1 length=1 apples=100 magnet"),
        storage.clone(),
    );
    let mut states = vec![rig.state()];
    for turn in [ArrowUp, ArrowRight].repeat(5) {
        rig.queue_keys(&[turn]);
        for _ in 0..3 {
            states.push(rig.steps(1).state());
        }
    }
    let last = rig.settled().state();
    drop(rig);

    let mut rig = continued(&storage);
    let resumed = rig.shows("to go on").state();
    assert!(
        states.contains(&resumed) && resumed.step > 1 && resumed.step + 20 > last.step,
        "{resumed:?}"
    );
    rig.key(Enter).steps(5).quit();
    let table = rig.get::<Records>().tables.values().next().unwrap().clone();
    let replay = Replay::recorded(rig.world());
    assert_eq!(
        (table.attempts(), table.history[0].time_ms),
        (1, replay.claim.time_ms)
    );
    assert!(replay.claim.steps > resumed.step);
    Playback::new(Arc::new(replay)).verify().unwrap();
}

#[test]
fn two_windows_that_continue_one_run_file_it_once_and_the_first_death_stands() {
    let storage = left_in_mid_run();
    let (mut first, mut second) = (continued(&storage), continued(&storage));
    first.key(ArrowUp).until_result().settled();
    second
        .key(Enter)
        .until("the end", |rig| rig.phase() == Phase::Over)
        .settled();
    second
        .until_result()
        .shows("counts only there")
        .lacks("New best");
    let mut later = Rig::saving_to(storage);
    assert_eq!(scores(later.lacks("Continue").get()), [[1]]);
}

#[test]
fn a_run_with_no_points_is_not_offered() {
    let mut rig = Rig::new(opening("size=20x20 seed=1"), Arc::new(Memory::default()));
    let state = rig.key(Enter).state();
    assert_eq!((state.step, state.snakes[0].score), (1, 0));
    rig.key(KeyP).choose(&["Main menu"]).lacks("Continue");
}

#[test]
fn a_stale_continue_button_cannot_undo_a_death() {
    let storage = left_in_mid_run();
    let mut stale = Rig::saving_to(storage.clone());
    continued(&storage).key(ArrowUp).until_result().settled();
    stale
        .choose(&["Continue"])
        .shows("has ended in another window")
        .lacks("Continue");
}

#[test]
fn a_run_that_is_left_for_the_menu_can_go_on_and_one_that_is_restarted_cannot() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter)
        .key(KeyP)
        .choose(&["Main menu", "Continue"])
        .until("the run", |rig| rig.phase() == Phase::Ready);
    assert_eq!(rig.state().step, 1);
    rig.key(KeyP)
        .key(KeyR)
        .key(KeyP)
        .choose(&["Main menu"])
        .lacks("Continue");
}

#[test]
fn hiding_or_leaving_the_page_saves_the_step_that_it_was_on() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.open("a.txt", TWO_APPLES).key(Enter);
    rig.until("the second apple", |rig| rig.state().snakes[0].score == 2);
    rig.world().write_message(AppLifecycle::Suspended);
    let last = rig.settled().state();
    drop(rig);
    assert_eq!(continued(&storage).state(), last);
}

#[test]
fn a_paused_run_goes_on_however_many_games_another_window_finishes() {
    let storage = Arc::new(Memory::default());
    let fruitful = format!("{SMALL} apples=60");
    let mut paused = Rig::new(opening(&fruitful), storage.clone());
    let left_at = paused.key(Enter).steps(1).key(KeyP).settled().state();
    let mut other = Rig::saving_to(storage.clone());
    other.open("a.txt", TWO_APPLES);
    for _ in 0..5 {
        other.key(Enter).until_result().key(Enter);
    }
    other.settled();
    let point = *paused.get::<ReloadPoint>();
    drop(paused);
    assert_eq!(continued(&storage).state(), left_at);

    // A page that was opened with options finds its own run, even if a later one is open too.
    other.key(Enter).key(KeyP).settled();
    let mut reloaded = Rig::unstarted(opening(&fruitful), storage);
    reloaded.app.insert_resource(point);
    reloaded
        .frame(0)
        .until("the run", |rig| rig.texts().concat().contains("to go on"));
    assert_eq!(reloaded.state(), left_at);
}

#[test]
fn a_new_game_takes_the_place_of_the_run_that_its_window_left() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter).key(KeyP).choose(&["Main menu"]);
    rig.shows("Continue").open("a.txt", TWO_APPLES);
    rig.key(Enter).until_result().choose(&["Main menu"]);
    assert_eq!(scores(rig.lacks("Continue").get()), [[2, 1]]);
}

#[test]
fn a_race_goes_on_with_its_ghost() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.open("a.txt", TWO_APPLES).key(Enter).until_result();
    rig.choose(&["Replay", "Race"])
        .key(Enter)
        .key(ArrowUp)
        .until("the ghost's second apple", |rig| rig.state().step == 3)
        .quit();
    let mut rig = continued(&storage);
    rig.frame(0).shows_just("-1");
    rig.key(Enter).until_result().shows("The ghost wins");
}
