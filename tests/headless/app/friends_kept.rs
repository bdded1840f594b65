//! Which friends' runs are kept, and which of the player's own runs are kept beside them.

use std::sync::Arc;

use bevy::prelude::KeyCode::Enter;
use snake::internal::replay::Replay;
use snake::internal::states::Menu;
use snake::internal::store::{Export, FriendRun, Friends, Records, undo_import};

use super::exports::{add_run, import_into, table_id};
use super::friends::{ONE_APPLE, STRAIGHT, link, replay};
use super::rig::{NOW_MS, Rig, TWO_APPLES};
use super::scores::run;
use super::storage::Memory;

fn names(friends: &Friends) -> Vec<&str> {
    let mut names = Vec::from_iter(friends.0.values().map(|run| run.name.as_str()));
    names.sort();
    names
}

fn export_with(friends: &[&str]) -> Export {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    for name in friends {
        rig.open("link", link(STRAIGHT, name));
    }
    rig.quit();
    storage.saved()
}

#[test]
fn a_run_is_known_by_its_moves_however_it_is_packed() {
    let sent = replay(STRAIGHT);
    let mut friends = Friends::default();
    let first = FriendRun::new("Ann", sent.rules.key(), &sent).unwrap();
    let repacked = FriendRun {
        replay: "by another compressor".into(),
        ..first.clone()
    };
    assert_eq!(friends.add(first).unwrap(), friends.add(repacked).unwrap());
    let other = FriendRun::new("Ann", sent.rules.key(), &replay(ONE_APPLE)).unwrap();
    friends.add(other).unwrap();
    assert_eq!(names(&friends), ["Ann", "Ann"]);
}

#[test]
fn the_seed_of_every_golden_replay_is_read_from_its_opening() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays");
    for entry in std::fs::read_dir(folder).unwrap() {
        let mut run = Replay::read(&std::fs::read(entry.unwrap().path()).unwrap()).unwrap();
        for seed in [run.seed, u64::MAX] {
            run.seed = seed;
            assert_eq!(Replay::seed_of(&run.pack().unwrap()), Some(seed));
        }
    }
}

#[test]
fn friends_who_made_the_players_very_moves_are_kept_and_raced_by_their_own_names() {
    let mut rig = Rig::title();
    rig.open("link", link(STRAIGHT, "Ann"))
        .choose(&["Race"])
        .key(Enter)
        .until_result();
    for name in ["Bo", "Cy", "Ann"] {
        rig.open("link", link(STRAIGHT, name))
            .choose(&["Race"])
            .shows(&format!("A race! {name} scored 2"));
    }
    assert_eq!(names(rig.get()), ["Ann", "Bo", "Cy"]);
}

#[test]
fn an_imported_run_whose_link_was_opened_stays_when_the_import_is_undone() {
    for is_undone_first in [false, true] {
        let storage = Arc::new(Memory::default());
        import_into(&*storage, &export_with(&["Ann", "Bob"])).unwrap();
        let mut rig = Rig::saving_to(storage.clone());
        // Another window undoes the import, before or after this one has saved.
        if is_undone_first {
            undo_import(&*storage, NOW_MS, &mut Vec::new()).unwrap();
        }
        rig.open("link", link(STRAIGHT, "Bob")).quit();
        if !is_undone_first {
            undo_import(&*storage, NOW_MS, &mut Vec::new()).unwrap();
        }
        assert_eq!(names(&storage.saved().friends), ["Bob"]);
    }
}

/// Files ten runs by the rules of the friends' links, which all beat those links.
fn add_ten_better_runs(records: &mut Records, first_date_ms: u64) {
    for date_ms in first_date_ms..first_date_ms + 10 {
        add_run(records, &replay(STRAIGHT).rules.key(), 50, date_ms);
    }
}

#[test]
fn the_best_run_of_a_friends_game_outlasts_better_and_later_runs() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    add_ten_better_runs(&mut rig.world().resource_mut(), 1);
    rig.open("link", link(ONE_APPLE, "Ann"))
        .choose(&["Race"])
        .key(Enter)
        .until_result();
    add_ten_better_runs(&mut rig.world().resource_mut(), 2 * NOW_MS);
    rig.quit();

    let mut rig = Rig::saving_to(storage);
    rig.choose(&["Scores", "Friends"]).key(Enter);
    assert_eq!(rig.choose(&["1. You: 2"]).menu(), Menu::Viewer);
}

#[test]
fn an_import_pushes_out_no_run_of_a_game_that_its_own_friends_have_played() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    let own = replay(STRAIGHT);
    let mut filed = run(2, 1, 0);
    filed.replay = Some(own.pack().unwrap().into());
    let mut records = rig.world().resource_mut::<Records>();
    records.add(table_id(&own.rules.key()), filed, true);
    let mut file = export_with(&["Ann"]);
    add_ten_better_runs(&mut file.scores, 100);
    rig.open("e.json", file.to_text())
        .choose(&["Import", "Scores", "Friends"])
        .key(Enter)
        .shows("You");
}

#[test]
fn a_run_that_the_player_has_sent_waits_for_the_friends_answer() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter)
        .until_result()
        .choose(&["Share", "Copy link", "Cancel"]);
    add_ten_better_runs(&mut rig.world().resource_mut(), 2 * NOW_MS);
    rig.open("link", link(ONE_APPLE, "Ann"))
        .choose(&["Ranking"])
        .shows("1. You");
}
