//! Scores as a list, a history for each set of rules, and what other windows have saved.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use snake::internal::environment::Environment;
use snake::internal::rules::Rules;
use snake::internal::settings::Settings;
use snake::internal::store::{Records, Run, TableId};
use snake::internal::ui::Chart;

use super::fit::assert_fits_everywhere;
use super::rig::{NOW_MS, Rig, SMALL, TWO_APPLES};
use super::scores::scores;
use super::storage::Memory;

fn add(records: &mut Records, key: &str, label: &str, score: u32, date_ms: u64) {
    records.add(
        TableId {
            key: key.into(),
            label: label.into(),
            options: None,
        },
        Run {
            score,
            date_ms,
            ..Run::default()
        },
        true,
    );
}

#[test]
fn tables_are_listed_latest_first_with_distinct_labels_and_the_dailies_folded() {
    let mut rig = Rig::title();
    let mut records = rig.world().resource_mut::<Records>();
    add(&mut records, "a", "Maze", 1, 30);
    add(&mut records, "b", "Maze", 2, 50);
    for (day, date_ms) in [("05", 10), ("07", 20), ("08", 40)] {
        add(
            &mut records,
            &format!("daily 2026-03-{day}"),
            day,
            3,
            date_ms,
        );
    }
    let names: Vec<_> = rig.choose(&["Scores"]).controls()[..3]
        .iter()
        .map(|entry| rig.name_of(*entry))
        .collect();
    assert_eq!(
        names,
        [
            "Maze (2): Best 2",
            "Daily challenges: Streak: 2 days",
            "Maze: Best 1"
        ]
    );
    assert_eq!(rig.choose(&["Daily challenges"]).focused(), "08: Best 3");
}

#[test]
fn a_history_counts_every_attempt_and_compares_two_runs() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter)
        .until_result()
        .keys(&[Enter, ArrowUp])
        .until_result()
        .keys(&[Enter, Enter])
        .key(ArrowUp)
        .until_result();
    assert_eq!(scores(rig.get()), [[2, 1]], "no points, no place");
    rig.choose(&["Main menu", "Scores", "level"])
        .shows("3 attempts · average 1.0");
    assert_eq!(
        Vec::from_iter(rig.one::<Chart>().0[0].points.iter().map(|point| point.y)),
        [2.0, 0.0, 1.0]
    );
    assert!(
        rig.choose(&["Best runs"])
            .key(ArrowDown)
            .focused()
            .starts_with("1 point: 0:00 ")
    );
    rig.choose(&["2 points", "Compare"])
        .laid_out()
        .shows("Dotted: 1 point")
        .shows("Apples against time")
        .shows_just("0:01");
    let ends = rig
        .one::<Chart>()
        .0
        .iter()
        .map(|graph| graph.points.last().unwrap().to_array());
    assert_eq!(Vec::from_iter(ends), [[0.6, 2.0], [0.4, 1.0]]);
}

#[test]
fn old_attempts_are_still_counted() {
    let mut records = Records::default();
    for date in 1..=1200 {
        add(&mut records, "key", "", date as u32 % 3, date);
    }
    let table = &records.tables["key"];
    assert_eq!(
        (table.attempts(), table.average(), table.history.len()),
        (1200, 1.0, 1000)
    );
}

#[test]
fn play_these_rules_makes_them_the_set_up() {
    let mut rig = Rig::game(&format!("{SMALL} mines"));
    let key = rig.key(Enter).until_result().get::<Rules>().key();
    rig.choose(&[
        "Main menu",
        "Scores",
        "10x10 · Fast · Mines",
        "Play these rules",
    ]);
    assert_eq!(
        (rig.get::<Rules>().key(), rig.get::<Rules>().seed()),
        (key.clone(), None)
    );
    assert_eq!(
        rig.key(Escape)
            .choose(&["Main menu", "Play"])
            .get::<Rules>()
            .key(),
        key
    );
}

#[test]
fn dates_are_the_players_own() {
    let mut rig = Rig::title();
    let mut environment = rig.world().resource_mut::<Environment>();
    // 18:05 in Los Angeles.
    environment.frozen_clock_ms = Some(NOW_MS + 785 * 60_000);
    environment.utc_offset = |_| -420;
    rig.open("a.txt", TWO_APPLES)
        .key(Enter)
        .until_result()
        .choose(&["Main menu", "Scores", "a"])
        .shows("2026-03-09");
}

#[test]
fn each_window_knows_the_others_runs() {
    let storage = Arc::new(Memory::default());
    let [mut first, mut second, mut idle] = [(); 3].map(|()| Rig::saving_to(storage.clone()));
    first
        .open("a.txt", TWO_APPLES)
        .key(Enter)
        .until_result()
        .settled();
    second
        .open("a.txt", TWO_APPLES)
        .key(Enter)
        .key(ArrowUp)
        .steps(4)
        .settled();
    second.until_result().shows_just("Score 1");
    assert_eq!(scores(idle.set_focus(true).settled().get()), [[2, 1]]);
}

#[test]
fn only_the_settings_that_changed_are_saved() {
    let storage = Arc::new(Memory::default());
    let [mut newer, mut older] = [(); 2].map(|()| Rig::saving_to(storage.clone()));
    newer
        .choose(&["Set-up", "Mines", "Back", "Settings", "Theme"])
        .settled();
    older.key(KeyM).settled().choose(&["Play"]).settled();
    let saved = Rig::saving_to(storage).get::<Settings>().clone();
    assert_eq!(
        saved,
        Settings {
            muted: true,
            ..newer.get::<Settings>().clone()
        }
    );
    assert_eq!(older.get::<Settings>(), &saved);
}

/// The history of 60 attempts, of which only the last six have scored.
fn long_history() -> Rig {
    let mut rig = Rig::title();
    let mut records = rig.world().resource_mut::<Records>();
    for attempt in 1..=60_u32 {
        let score = 25 * attempt.saturating_sub(54) / 2;
        add(&mut records, "a", "Maze", score, attempt.into());
    }
    rig.choose(&["Scores", "Maze"]);
    rig
}

#[test]
fn the_arrows_stand_still_as_the_lists_are_switched() {
    let mut rig = long_history();
    for (width, height) in [
        (320.0, 568.0),
        (568.0, 320.0),
        (860.0, 720.0),
        (1280.0, 1400.0),
    ] {
        let place = rig.resize(width, height).laid_out().middle_of("Best runs");
        for list in ["Recent runs", "Best runs"] {
            let now = rig.key(ArrowRight).laid_out().middle_of(list);
            assert_eq!(now, place, "{list} at {width}x{height}");
        }
    }
}

#[test]
fn a_chart_has_a_name_and_numbers_on_both_axes() {
    let mut rig = long_history();
    for words in ["Points in each attempt", "0", "38", "76", "#11", "#60"] {
        rig.shows_just(words);
    }
    assert_fits_everywhere(&mut rig);
}
