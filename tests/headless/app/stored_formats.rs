//! What each release has stored or exported opens whole.

use std::fs;
use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::internal::replay::Replay;
use snake::internal::settings::Settings;
use snake::internal::states::{Menu, Phase};
use snake::internal::store::{Export, ImportRequest, Records, Storage, import, undo_import};

use super::exports::level_names;
use super::friends::{STRAIGHT, link};
use super::rig::{NOW_MS, Rig};
use super::scores::scores;
use super::storage::Memory;

/// A store with every file of a folder of fixtures. Its export is there under the name `export`.
fn fixture(folder: &str) -> Arc<Memory> {
    let storage = Memory::default();
    let folder = format!("{}/tests/fixtures/{folder}", env!("CARGO_MANIFEST_DIR"));
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        storage.write(name, &text).unwrap();
    }
    Arc::new(storage)
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// Asserts that all that `old` has is in `new` too.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => {
            // The Gentle switch is off in every fixture. `paces.rs` tests what becomes of one that is on.
            for (name, old) in fields.iter().filter(|(name, _)| *name != "gentle") {
                assert_holds(&new[name], old);
            }
        }
        Value::Array(items) => {
            for (place, old) in items.iter().enumerate() {
                assert_holds(&new[place], old);
            }
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn each_formats_store_and_export_hold_the_same_and_import_whole() {
    for folder in [
        "store-1",
        "store-2",
        "store-3",
        "store-3-friends",
        "store-4",
    ] {
        let storage = fixture(folder);
        let text = storage.text("export");
        let file = Export::read(text.as_bytes()).unwrap();
        assert_holds(&json(&file.to_text())["data"], &json(&text)["data"]);
        assert_eq!(storage.saved().into_file().unwrap(), file.to_text());

        let request = ImportRequest {
            file: file.clone(),
            with_settings: true,
            now_ms: NOW_MS,
        };
        let empty = Memory::default();
        import(&empty, request).unwrap();
        let imported = Export::read(empty.saved().to_text().as_bytes()).unwrap();
        assert_eq!(imported.scores, file.scores, "{folder}");
        assert_eq!(imported.settings, file.settings, "{folder}");
        assert_eq!(friends_names(&empty), friends_names(&storage), "{folder}");
        assert_eq!(level_names(&imported.levels), level_names(&file.levels));
    }
}

#[test]
fn data_saved_in_format_1_opens_whole() {
    let storage = fixture("store-1");
    let mut rig = Rig::saving_to(storage.clone());
    rig.key(KeyM)
        .key(KeyM)
        .choose(&["Scores", "25x25"])
        .shows("2 attempts");
    assert_eq!(rig.choose(&["1.", "Replay"]).menu(), Menu::Viewer);
    rig.quit();
    for name in ["settings", "scores"] {
        let saved = json(&storage.text(name));
        assert_holds(
            &saved["data"],
            &json(&fixture("store-1").text(name))["data"],
        );
        assert_eq!(saved["version"], 4, "which earlier releases leave alone");
    }
}

#[test]
fn a_run_that_format_2_left_goes_on() {
    let mut rig = Rig::saving_to(fixture("store-2"));
    rig.choose(&["Continue"]).steps(1).shows("to go on");
}

/// Format 2's store after an import of ten better runs, a level, a win and other settings. Those
/// runs have displaced the player's own, and the player has scored 3 since.
fn format_2_after_an_import() -> Arc<Memory> {
    const KEY: &str = "10x10 100000us 4@5,5:right 1pt apples=60";
    let storage = fixture("store-2");
    let [mut settings, mut scores, mut levels] =
        ["settings", "scores", "levels"].map(|name| json(&storage.text(name)));
    let table = &mut scores["data"]["tables"][KEY];
    let displaced = json!({ KEY: { "label": "", "runs": table["runs"].take() } });
    let imported_dates = Vec::from_iter(NOW_MS + 1000..NOW_MS + 1010);
    let mut later_runs = Vec::from_iter(imported_dates.iter().map(|date_ms| (*date_ms, 9)));
    later_runs.push((NOW_MS + 3000, 3));
    let mut runs = Vec::new();
    for (date_ms, score) in later_runs {
        runs.push(json!({ "score": score, "time_ms": 900, "date_ms": date_ms, "splits": {} }));
        let history = table["history"].as_array_mut().unwrap();
        history.push(json!([date_ms, score, 900, true]));
    }
    table["runs"] = runs.into();

    let level_id = NOW_MS + 2000;
    let mut level = levels["data"][NOW_MS.to_string()].clone();
    level["draft"]["name"] = "Theirs".into();
    level["changed_ms"] = level_id.into();
    levels["data"][level_id.to_string()] = level;

    scores["data"]["levels_won"] = json!(["garden"]);
    scores["data"]["last_import"] = json!({
        "number": 0,
        "is_undone": false,
        "runs": { KEY: imported_dates },
        "levels_won": ["garden"],
        "levels": [level_id],
        "displaced": displaced,
        "settings": settings["data"],
    });
    settings["data"]["volume"] = 20.into();
    for (name, document) in [
        ("settings", settings),
        ("scores", scores),
        ("levels", levels),
    ] {
        storage.write(name, &document.to_string()).unwrap();
    }
    storage
}

#[test]
fn an_import_that_format_2_could_undo_can_still_be_undone() {
    let storage = format_2_after_an_import();
    let opened = json(&storage.saved().to_text());
    let old = json(&storage.text("scores"));
    assert_holds(&opened["data"]["scores"]["tables"], &old["data"]["tables"]);
    assert_eq!(level_names(&storage.saved().levels), ["Hook", "Theirs"]);

    Rig::saving_to(storage.clone())
        .choose(&["Settings", "Undo import"])
        .quit();
    let undone = storage.saved();
    let before = fixture("store-2").saved();
    // The 3 was played after the import.
    assert_eq!(scores(&undone.scores), [vec![3, 1], vec![2], vec![1]]);
    for (key, table) in &before.scores.tables {
        assert!(undone.scores.tables[key].runs.contains(&table.runs[0]));
    }
    assert_eq!(undone.scores.levels_won, before.scores.levels_won);
    assert_eq!(undone.settings, before.settings);
    assert_eq!(level_names(&undone.levels), ["Hook"]);
}

#[test]
fn format_3_keeps_its_race_and_its_way_back_from_an_import() {
    let storage = fixture("store-3");
    Rig::saving_to(storage.clone())
        .choose(&["Continue"])
        .until("the run", |rig| rig.phase() == Phase::Ready)
        .key(Enter)
        .until_result()
        .shows("Level with the ghost")
        .quit();
    undo_import(&*storage, NOW_MS, &mut Vec::new()).unwrap();
    let undone = storage.saved();
    assert_eq!(scores(&undone.scores), [[2, 2]]);
    assert_eq!(level_names(&undone.levels), [""; 0]);
    assert!(!undone.settings.muted);
}

fn friends_names(storage: &Memory) -> Vec<String> {
    let mut names = Vec::from_iter(storage.saved().friends.0.into_values().map(|run| run.name));
    names.sort();
    names
}

#[test]
fn format_3_keeps_its_stars_friends_looks_and_language() {
    let storage = fixture("store-3-friends");
    let mut rig = Rig::saving_to(storage.clone());
    rig.shows_just("Spielen");
    assert_eq!(rig.get::<Records>().stars()["garden"], 3);
    let Settings { looks, name, .. } = rig.get::<Settings>();
    assert_eq!(
        [name, &looks.skin, &looks.hat, &looks.fruit],
        ["Zoë", "tiger", "hat-cap", "fruit-cherries"]
    );

    rig.world().resource_mut::<Settings>().language = "en".into();
    // The same run, as today's release writes its link.
    rig.frame(0)
        .open("link", link(STRAIGHT, "Ann"))
        .choose(&["Back", "Scores", "Friends"])
        .key(Enter)
        .shows("You")
        .shows("Ann")
        .shows("Cy")
        .shows("Юра")
        .quit();
    Rig::saving_to(storage.clone())
        .choose(&["Continue"])
        .until("the run", |rig| rig.phase() == Phase::Ready)
        .key(Enter)
        .until_result()
        .shows("You beat Юра!")
        .quit();

    assert_eq!(friends_names(&storage), ["Ann", "Cy", "Юра"]);
    undo_import(&*storage, NOW_MS, &mut Vec::new()).unwrap();
    assert_eq!(friends_names(&storage), ["Ann", "Юра"]);
    assert_eq!(level_names(&storage.saved().levels), ["Пруд"]);
}

#[test]
fn format_4_keeps_its_counts_its_shared_games_and_its_way_back_to_the_editor() {
    let storage = fixture("store-4");
    let saved = storage.saved();
    assert_eq!(saved.scores.tables["long"].attempts(), 1003);
    assert_eq!(
        level_names(&saved.levels),
        ["Copy of Snack", "Snack", "Пруд"]
    );
    for run in saved.friends.0.values() {
        let replay = Replay::unpack(&run.replay).unwrap();
        assert_eq!(replay.fingerprint(), run.fingerprint);
    }

    let mut rig = Rig::saving_to(storage.clone());
    rig.open("link", link(STRAIGHT, "Ann"))
        .choose(&["Ranking"])
        .shows("1. You")
        .choose(&["Back", "Continue"])
        .until("the run", |rig| rig.phase() == Phase::Ready)
        .key(Enter)
        .until_result();
    assert_eq!(rig.choose(&["Editor"]).quit().menu(), Menu::Editor);
    assert_eq!(friends_names(&storage), ["Ann", "Cy", "Юра"]);
}
