//! On macOS, Cmd+Q clears the world with no `AppExit` and no last frame.

use std::io::ErrorKind;
use std::sync::Arc;

use bevy::input::ButtonState;
use bevy::prelude::KeyCode::{Enter, SuperLeft};
use snake::internal::states::Phase;
use snake::internal::store::{OwnLevels, Records};

use super::exports::{add_run, draft, level_names};
use super::rig::{NOW_MS, Rig, opening};
use super::scores::scores;
use super::storage::Memory;

#[test]
fn what_was_changed_during_a_slow_save_is_saved() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    let slow_disk = storage.gate.lock().unwrap();
    let first = draft("First stroke", 5);
    let mut levels = rig.world().resource_mut::<OwnLevels>();
    let id = levels.add(first.clone(), NOW_MS).unwrap();
    let mut levels = rig.frame(0).world().resource_mut::<OwnLevels>();
    let last = draft("Last stroke", 5);
    levels.save_draft(id, &first, last, NOW_MS).unwrap();
    rig.frame(0);
    drop(slow_disk);

    rig.world().clear_all();
    assert_eq!(level_names(&storage.saved().levels), ["Last stroke"]);
}

#[test]
fn a_save_that_has_failed_is_tried_once_more() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    *storage.write_error.lock().unwrap() = Some(ErrorKind::StorageFull);
    add_run(&mut rig.world().resource_mut::<Records>(), "key", 7, NOW_MS);
    rig.settled().shows("Could not save your scores");
    *storage.write_error.lock().unwrap() = None;

    rig.world().clear_all();
    assert_eq!(scores(&storage.saved().scores), [[7]]);
}

#[test]
fn a_run_goes_on_from_the_step_that_it_was_on() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::new(
        opening("size=20x20 step-ms=100 seed=1 apples=100 magnet"),
        storage.clone(),
    );
    rig.key(Enter).steps(3);
    rig.send_key(SuperLeft, "", ButtonState::Pressed, false);
    let left_at = rig.steps(1).state();
    rig.world().clear_all();

    let mut rig = Rig::saving_to(storage);
    rig.choose(&["Continue"])
        .until("the run", |rig| rig.phase() == Phase::Ready);
    assert_eq!((rig.state().step, rig.state()), (5, left_at));
}
