//! What each release has stored or exported opens whole.

use std::fs;
use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use serde_json::Value;
use snake::internal::states::{Menu, Phase};
use snake::internal::store::{Export, ImportRequest, Storage, import, undo_import};

use super::exports::level_names;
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
            for (name, old) in fields {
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
    for folder in ["store-1", "store-2", "store-3"] {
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
        assert_eq!(level_names(&imported.levels), level_names(&file.levels));
    }
}

#[test]
fn data_saved_in_format_1_opens_whole() {
    let storage = fixture("store-1");
    let mut rig = Rig::saving_to(storage.clone());
    rig.key(KeyM)
        .key(KeyM)
        .choose(&["Scores", "10x10"])
        .shows("2 attempts");
    assert_eq!(rig.choose(&["1.", "Watch"]).menu(), Menu::Viewer);
    rig.quit();
    for name in ["settings", "scores"] {
        let saved = json(&storage.text(name));
        assert_holds(
            &saved["data"],
            &json(&fixture("store-1").text(name))["data"],
        );
        assert_eq!(saved["version"], 3, "which earlier releases leave alone");
    }
}

#[test]
fn a_run_that_format_2_left_goes_on() {
    let mut rig = Rig::saving_to(fixture("store-2"));
    rig.choose(&["Continue"]).steps(1).shows("to go on");
}

#[test]
fn an_import_that_format_2_could_undo_can_still_be_undone() {
    let storage = fixture("store-2-importing");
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
        .shows("The ghost wins")
        .quit();
    undo_import(&*storage, NOW_MS, &mut Vec::new()).unwrap();
    let undone = storage.saved();
    assert_eq!(scores(&undone.scores), [[2, 2]]);
    assert_eq!(level_names(&undone.levels), [""; 0]);
    assert!(!undone.settings.muted);
}
