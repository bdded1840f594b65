//! Levels get into My levels from wherever they are played, and can be told apart there.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::environment::Request;
use snake::internal::replay::SharedLevels;
use snake::internal::rules::{Level, Rules};
use snake::internal::states::Menu;
use snake::internal::store::OwnLevels;

use super::editor::{SMALL, editing};
use super::exports::{draft, level_names};
use super::rig::{NOW_MS, Rig};
use super::storage::Memory;

const WITH_RIVAL: &str = "name: Duel\nrivals: 1\n........\n.>......\n........\n......<.\n........";
const ONE_BITE: &str = "name: Bite\ntarget: 1\n......\n.>.*..\n......\n......";

fn names(rig: &Rig) -> Vec<String> {
    let levels = rig.get::<OwnLevels>().list(false);
    levels.iter().map(|(_, draft)| draft.name.clone()).collect()
}

fn copied(rig: &mut Rig) -> String {
    match &rig.take::<Request>()[..] {
        [Request::Copy(link)] => link.clone(),
        requests => panic!("{requests:?}"),
    }
}

/// The columns of the top row that have a wall, for each level.
fn top_walls(rig: &Rig) -> BTreeSet<Vec<i32>> {
    let mut levels = BTreeSet::new();
    for (_, draft) in rig.get::<OwnLevels>().list(false) {
        let walls = draft.marks().filter(|(_, mark)| *mark == '#');
        levels.insert(walls.map(|(cell, _)| cell.x).collect());
    }
    levels
}

#[test]
fn a_level_with_a_rival_can_be_kept_and_edited() {
    let mut rig = Rig::level(WITH_RIVAL);
    rig.key(Escape).choose(&["Keep level"]);
    assert_eq!(names(&rig), ["Duel"]);
    rig.choose(&["Resume"]).key(Enter).until_result();
    rig.choose(&["Keep level"]).shows("already, as Duel");
    rig.choose(&["Next round"])
        .key(Escape)
        .choose(&["Edit a copy"])
        .shows("Leave the match?");
    assert_eq!(rig.choose(&["Leave"]).menu(), Menu::Editor);
    assert_eq!(names(&rig), ["Duel 2", "Duel"]);
}

#[test]
fn a_level_that_is_pasted_into_the_editor_can_be_kept_and_edited() {
    let mut rig = editing(SMALL);
    rig.open("The clipboard", ONE_BITE)
        .key(Escape)
        .choose(&["Edit a copy"])
        .laid_out()
        .stroke(&[[0, 0]])
        .has_drawn("#..... .>.*.. ...... ......");
    assert_eq!(names(&rig), ["Bite", "Yard"]);
}

#[test]
fn a_won_level_is_copied_as_a_level_and_a_friend_who_wins_can_keep_it() {
    let mut rig = editing(ONE_BITE);
    rig.tap("Try it").key(Enter).until_result();
    let link = copied(rig.lacks("Keep level").choose(&["Share", "Copy link"]));
    assert!(
        link.contains("#level=") && link.contains("&ghost="),
        "{link}"
    );

    let mut friend = Rig::title();
    friend.open("The link", &link).key(Enter).until_result();
    assert!(copied(friend.choose(&["Share", "Copy link"])).contains("#replay="));
    friend
        .choose(&["Cancel", "Back", "Play again"])
        .key(Escape)
        .choose(&["Keep level"]);
    assert_eq!(friend.latest_level(), rig.latest_level());
    assert_eq!(friend.choose(&["Edit a copy"]).menu(), Menu::Editor);
}

#[test]
fn a_level_that_is_opened_in_my_levels_is_added_there_once() {
    let mut rig = editing(SMALL);
    rig.choose(&["Back"]).open("bite.txt", ONE_BITE);
    assert_eq!(rig.shows_just("Bite").menu(), Menu::MyLevels);
    rig.open("bite.txt", ONE_BITE).shows("already, as Bite");
    assert_eq!(names(&rig), ["Bite", "Yard"]);
}

#[test]
fn a_level_that_was_never_changed_is_saved_as_back_says() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.choose(&["Levels", "Editor", "Back", "Back", "Garden"])
        .key(Escape)
        .choose(&["Edit a copy", "Back"])
        .settled();
    assert_eq!(names(&Rig::saving_to(storage)), ["Garden", "Level 1"]);
}

#[test]
fn every_row_has_a_name_of_its_own_and_a_picture() {
    let mut rig = editing(SMALL);
    rig.choose(&["Back", "Yard", "Make a copy", "Yard", "Make a copy"])
        .open("The clipboard", "10x9 W3,0 S2,2")
        .open("The clipboard", "10x9 W4,0 S2,2");
    assert_eq!(
        names(&rig),
        [
            "Shared level 2",
            "Shared level",
            "Copy of Yard 2",
            "Copy of Yard",
            "Yard"
        ]
    );
    rig.choose(&["Shared level 2", "Rename"])
        .types("Yard")
        .choose(&["Back"])
        .laid_out();
    let rows = ["Yard: 10x9", "Yard (2): 6x5", "Shared level: 10x9"];
    let pictures = rows.map(|row| {
        let parts = rig.descendants(rig.control(row));
        let world = rig.app.world();
        let shown = parts.iter().find_map(|part| world.get::<ImageNode>(*part));
        let image = rig.get::<Assets<Image>>().get(&shown.unwrap().image);
        image.unwrap().data.clone()
    });
    assert_eq!(BTreeSet::from(pictures).len(), rows.len());
}

/// Two windows that both have the level `Level 1` open in the editor.
fn two_editors() -> [Rig; 2] {
    let storage = Arc::new(Memory::default());
    let mut first = Rig::saving_to(storage.clone());
    first.choose(&["Levels", "Editor"]).laid_out().settled();
    let mut second = Rig::saving_to(storage);
    second
        .choose(&["Levels", "Editor", "Level 1", "Edit"])
        .laid_out();
    [first, second]
}

fn look_at(rig: &mut Rig) -> &mut Rig {
    rig.settled().set_focus(true).settled()
}

#[test]
fn two_windows_that_take_turns_draw_on_one_level() {
    let [mut first, mut second] = two_editors();
    first.stroke(&[[1, 0]]).settled();
    look_at(&mut second).stroke(&[[5, 0]]).settled();
    look_at(&mut first).stroke(&[[8, 0]]).settled();
    assert_eq!(top_walls(look_at(&mut second)), [vec![1, 5, 8]].into());
    // Undo cannot take away what the other window has drawn.
    first.tap("Undo").tap("Undo").tap("Undo");
    assert_eq!(top_walls(&first), [vec![1, 5]].into());
}

#[test]
fn two_windows_that_draw_at_once_keep_both_versions() {
    let [mut first, mut second] = two_editors();
    first.stroke(&[[1, 0]]).settled();
    second.stroke(&[[5, 0]]).settled();
    // Each window goes on with its own version.
    look_at(&mut first).stroke(&[[2, 0]]).settled();
    look_at(&mut second).stroke(&[[6, 0]]).settled();
    let both = BTreeSet::from([vec![1, 2], vec![5, 6]]);
    assert_eq!(top_walls(look_at(&mut first)), both);
}

#[test]
fn a_version_that_parts_is_stored_under_the_name_that_the_player_is_told() {
    let [mut first, mut second] = two_editors();
    first.stroke(&[[1, 0]]).settled();
    second.stroke(&[[5, 0]]).settled();
    assert_eq!(level_names(second.get()), ["Copy of Level 1", "Level 1"]);
    look_at(&mut first).shows("Copy of Level 1").tap("Undo");
    assert_eq!(
        level_names(look_at(&mut first).get()),
        ["Copy of Level 1", "Level 1"]
    );
}

#[test]
fn a_number_in_the_players_name_for_a_level_is_never_counted_on() {
    let mut levels = OwnLevels::default();
    for name in ["Class 5", "Copy of Class 5", "Level 1"] {
        levels.add(draft(name, 5), NOW_MS).unwrap();
    }
    assert_eq!(levels.unused_name("Class 5"), "Class 5 (2)");
    assert_eq!(levels.name_for_copy("Class 5"), "Copy of Class 5 (2)");
    assert_eq!(levels.unused_name("Level 1"), "Level 2");
}

#[test]
fn a_levels_scores_take_its_new_name_in_every_window() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.choose(&["Levels", "Editor", "Back"])
        .open("bite.txt", ONE_BITE)
        .choose(&["Bite", "Play"])
        .key(Enter)
        .until_result()
        .settled();
    let mut other = Rig::saving_to(storage.clone());
    rig.choose(&["My levels", "Bite", "Rename"])
        .types("Snack")
        .choose(&["Scores"])
        .shows("Snack")
        .lacks("Bite ·")
        .settled();
    look_at(&mut other).choose(&["Scores"]).shows("Snack");

    other
        .choose(&["Back", "Levels", "Editor", "Snack", "Edit", "More", "Name"])
        .types("Feast")
        .quit();
    Rig::saving_to(storage).choose(&["Scores"]).shows("Feast");
}

#[test]
fn a_levels_menu_works_on_what_another_window_has_just_drawn() {
    let [mut drawing, mut other] = two_editors();
    other.choose(&["Back", "Level 1"]);
    let walls_in = |level: &Level| level.to_string().matches('#').count();

    drawing.stroke(&[[1, 0]]).settled();
    let link = copied(other.choose(&["Copy link"]));
    let sent = SharedLevels::read("link", link.as_bytes(), "").unwrap();
    assert_eq!(walls_in(&sent.levels[0]), 1);

    drawing.stroke(&[[5, 0]]).settled();
    let requests = other.choose(&["Save file"]).take::<Request>();
    assert!(
        matches!(&requests[..], [Request::SaveFile { text, .. }] if text.matches('#').count() == 2)
    );

    drawing.stroke(&[[8, 0]]).settled();
    other.choose(&["Play"]);
    assert_eq!(walls_in(other.get::<Rules>().level().unwrap()), 3);
}
