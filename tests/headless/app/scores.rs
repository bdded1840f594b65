//! What is remembered, and how it comes back.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;

use snake::internal::settings::Settings;
use snake::internal::states::Menu;
use snake::internal::store::{Records, Run, TableId};

use super::rig::{Rig, TWO_APPLES};
use super::storage::Memory;

pub fn run(score: u32, date_ms: u64, replay_bytes: usize) -> Run {
    Run {
        score,
        time_ms: 1000,
        date_ms,
        replay: Some("x".repeat(replay_bytes).into()),
        splits: Some(Default::default()),
        seed: None,
    }
}

pub fn scores(records: &Records) -> Vec<Vec<u32>> {
    records
        .tables
        .values()
        .map(|table| table.runs.iter().map(|run| run.score).collect())
        .collect()
}

#[test]
fn a_new_best_is_celebrated_once_and_is_there_after_a_restart() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.open("a.txt", TWO_APPLES)
        .key(Enter)
        .until_result()
        .shows_just("New best!")
        .shows_just("Score 2");

    assert!(
        !rig.keys(&[Enter, Enter])
            .until_result()
            .texts()
            .concat()
            .contains("New best")
    );
    rig.quit();

    let mut later = Rig::saving_to(storage);
    later
        .choose(&["Scores", "a"])
        .shows("2.  2 points")
        .shows("2026-03-09");
    assert_eq!(later.choose(&["1.", "Replay"]).menu(), Menu::Viewer);
    later.open("renamed.txt", TWO_APPLES);
    assert!(
        later.texts().contains(&"2".to_owned()),
        "the best to beat is shown"
    );
}

#[test]
fn each_speed_has_its_own_scores() {
    let mut rig = Rig::level(TWO_APPLES);
    for speed in ["slow", "fast", "slow"] {
        rig.open("a.txt", format!("speed: {speed}\n{TWO_APPLES}"))
            .key(Enter)
            .until_result();
    }
    assert_eq!(scores(rig.get()), [vec![2, 2], vec![2]]);
}

#[test]
fn a_run_that_is_given_up_keeps_its_score() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter)
        .keys(&[KeyP, KeyR])
        .key(Enter)
        .steps(2)
        .quit();
    assert_eq!(scores(rig.get()), [[2, 1]]);
}

#[test]
fn a_table_keeps_the_ten_best_and_the_ten_latest() {
    let mut records = Records::default();
    for (score, date) in [5, 9, 1, 7, 7, 3, 8, 2, 6, 4, 0, 10]
        .into_iter()
        .chain([1; 10])
        .zip(1..)
    {
        records.add(TableId::default(), run(score, date, 1), true);
    }
    assert_eq!(
        scores(&records),
        [[[10, 9, 8, 7, 7, 6, 5, 4, 3, 2], [1; 10]].concat()]
    );
}

#[test]
fn settings_keys_and_the_last_set_up_come_back() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.choose(&[
        "Set-up", "No edges", "Back", "Settings", "Theme", "Keys", "Up: W",
    ])
    .key(KeyI)
    .key(KeyM)
    .quit();
    assert_ne!(*rig.get::<Settings>(), Settings::default());
    assert_eq!(
        Rig::saving_to(storage).get::<Settings>(),
        rig.get::<Settings>()
    );
}
