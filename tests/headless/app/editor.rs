//! Drawing a level by pointer, keys and pad; trying it; and keeping and sending it.

use std::sync::Arc;

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::environment::Request;
use snake::internal::rules::Rules;
use snake::internal::setup::Draft;
use snake::internal::states::{Menu, Phase};
use snake::internal::store::OwnLevels;
use snake::internal::view::{Framing, Ghost};
use snake::internal::words::rules::rules_label;

use super::rig::Rig;
use super::storage::Memory;

pub const SMALL: &str =
    "name: Yard\ntarget: 1\nstep-ms: 100\n......\n.>....\n......\n......\n......";

pub fn editing(level: &str) -> Rig {
    let mut rig = Rig::level(level);
    rig.key(Escape).choose(&["Edit a copy"]).laid_out();
    rig
}

impl Rig {
    pub fn stroke(&mut self, cells: &[[i32; 2]]) -> &mut Self {
        let spots: Vec<Vec2> = cells
            .iter()
            .map(|cell| self.square(*cell).center())
            .collect();
        self.frame(400).finger(TouchPhase::Started, spots[0]);
        for spot in &spots {
            self.finger(TouchPhase::Moved, *spot).frame(0);
        }
        self.finger(TouchPhase::Ended, spots[spots.len() - 1])
            .frame(0)
            .frame(0)
    }

    pub fn latest_level(&self) -> Draft {
        self.get::<OwnLevels>().list(false)[0].1.clone()
    }

    #[track_caller]
    pub fn has_drawn(&mut self, picture: &str) -> &mut Self {
        let marks: String = self
            .frame(0)
            .latest_level()
            .marks()
            .map(|(_, mark)| mark)
            .collect();
        assert_eq!(marks, picture.replace(' ', ""));
        self
    }

    pub fn types(&mut self, text: &str) -> &mut Self {
        for letter in text.chars() {
            self.send_key(KeyM, &letter.to_string(), ButtonState::Pressed, false);
        }
        self.key(Enter)
    }
}

#[test]
fn a_finger_draws_freehand_lines_and_boxes_with_symmetry_and_undoes_them() {
    let mut rig = editing(SMALL);
    rig.stroke(&[[0, 1], [3, 1], [3, 2]])
        .has_drawn("...... #>##.. ...#.. ...... ......");
    rig.tap("Undo")
        .tap("Pen")
        .stroke(&[[2, 0], [5, 0], [5, 3]])
        .has_drawn("..#... .>.#.. ....#. .....# ......");
    rig.tap("Undo")
        .tap("Line")
        .stroke(&[[2, 2], [4, 4]])
        .has_drawn("...... .>.... ..###. ..#.#. ..###.");
    rig.tap("Erase")
        .tap("Box")
        .tap("Mirror")
        .stroke(&[[2, 4]])
        .has_drawn("...... .>.... ..###. ..#.#. ....#.");
    rig.tap("Undo")
        .tap("Undo")
        .has_drawn("...... .>.... ...... ...... ......");
    rig.tap("Redo")
        .has_drawn("...... .>.... ..###. ..#.#. ..###.");
}

#[test]
fn keys_and_a_pad_move_a_cursor() {
    let mut rig = editing(SMALL);
    rig.choose(&["Wall"])
        .keys(&[Enter, ArrowDown, ArrowRight, Enter, ArrowUp, Escape]);
    rig.has_drawn("...... .>.... ...#.. ...##. ......");
    use GamepadButton::{DPadLeft, DPadRight, DPadUp, East, South};
    let pad = rig.plug_gamepad();
    rig.buttons(
        pad,
        &[DPadRight, DPadRight, South, DPadLeft, South, South, East],
    );
    rig.has_drawn("...... ...... ..v#.. ...##. ......");
    rig.buttons(pad, &[DPadRight, South, DPadUp, South, East])
        .has_drawn("...... ..*... ..v#.. ...##. ......");
}

#[test]
fn problems_show_as_they_are_drawn() {
    let mut rig = editing(SMALL);
    rig.shows("Ready to play")
        .tap("Portal")
        .stroke(&[[4, 1]])
        .shows("A portal needs its twin");
    assert_eq!(rig.tap("Try it").menu(), Menu::Editor);
    rig.stroke(&[[1, 3]])
        .shows("Ready to play")
        .tap("Wall")
        .stroke(&[[1, 0], [2, 0], [2, 2], [1, 2]])
        .shows("cannot get from its start to any apple");
    rig.tap("Undo")
        .stroke(&[[5, 3]])
        .shows("No apples grow on crosses");
}

#[test]
fn trying_and_watching_return_to_the_editor_as_it_was() {
    let mut rig = editing(SMALL);
    rig.tap("Apple")
        .stroke(&[[3, 1]])
        .tap("Try it")
        .key(Enter)
        .until_result()
        .shows("You win!");
    rig.choose(&["Editor"])
        .laid_out()
        .tap("Watch")
        .until_result()
        .shows("The computer wins")
        .choose(&["Editor"])
        .laid_out();
    rig.stroke(&[[0, 0]])
        .has_drawn("*..... .>.*.. ...... ...... ......");
    rig.tap("Undo")
        .tap("Undo")
        .has_drawn("...... .>.... ...... ...... ......");
}

#[test]
fn a_level_gets_its_name_size_and_modes_and_travels_with_its_authors_ghost() {
    let mut rig = editing(SMALL);
    rig.tap("Apple")
        .stroke(&[[3, 1]])
        .tap("More")
        .choose(&["Name"])
        .types("<b>Mé</b>");
    rig.choose(&["Width", "Modes", "Magnet", "Back", "Back", "Try it"])
        .key(Enter)
        .until_result();
    let requests = rig
        .choose(&["Editor", "More", "Copy link"])
        .take::<Request>();
    let [Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };
    let mut friend = Rig::title();
    friend.open("The link", link).prompts("<b>Mé</b>");
    assert_eq!(
        Draft::of(friend.get::<Rules>().level().unwrap()),
        rig.latest_level()
    );
    assert!(rules_label(friend.get::<Rules>()).contains("magnet") && friend.state().width == 7);
    assert!(friend.world().contains_resource::<Ghost>());
    friend.key(Enter).until_result().shows("A tie");
}

#[test]
fn each_stroke_is_saved_and_a_level_can_be_renamed_copied_deleted_and_brought_back() {
    let storage = Arc::new(Memory::default());
    let mut killed = Rig::saving_to(storage.clone());
    killed
        .choose(&["Levels", "Editor"])
        .laid_out()
        .stroke(&[[0, 0], [2, 0]])
        .settled();
    let mut rig = Rig::saving_to(storage.clone());
    assert_eq!(rig.latest_level(), killed.latest_level());
    rig.choose(&["Levels", "Editor", "Level 1", "Rename"])
        .types("Hut")
        .choose(&["Make a copy", "Hut", "Delete"])
        .settled();
    let names = |rig: &Rig| {
        Vec::from_iter(
            rig.get::<OwnLevels>()
                .list(false)
                .iter()
                .map(|(_, draft)| draft.name.clone()),
        )
    };
    assert_eq!(names(killed.set_focus(true).settled()), ["Copy of Hut"]);
    rig.choose(&["Hut: Bring back", "Hut", "Play"])
        .key(Enter)
        .until_result()
        .choose(&["My levels", "Hut", "Scores"])
        .shows("1 attempt");
    let requests = rig
        .keys(&[Escape; 4])
        .choose(&["Settings", "Export"])
        .take::<Request>();
    let [Request::SaveFile { name, text }] = &requests[..] else {
        panic!("{requests:?}")
    };
    let mut elsewhere = Rig::title();
    assert_eq!(
        names(elsewhere.open(name, text).choose(&["Import"])).len(),
        2
    );
}

#[test]
fn the_largest_board_zooms_pans_and_keeps_its_sprites_few() {
    let row = "#.".repeat(128);
    let mut rig = editing(&format!(
        ">{}\n{}",
        ".".repeat(255),
        format!("{row}\n{}\n", ".".repeat(256)).repeat(127)
    ));
    for _ in 0..4 {
        assert!(rig.all::<Sprite>().len() < 1600);
        rig.tap("Zoom").laid_out();
    }
    let before = rig.get::<Framing>().board.min;
    rig.tap("Move").stroke(&[[128, 128], [126, 128]]).laid_out();
    assert_eq!(
        (before - rig.get::<Framing>().board.min) / rig.get::<Framing>().cell_px,
        vec2(2.0, 0.0)
    );
    rig.tap("Erase").stroke(&[[130, 127]]);
    assert_eq!(
        rig.latest_level()
            .mark(snake::internal::rules::Cell::new(130, 127)),
        Some('.')
    );
}

#[test]
fn a_share_code_opens_and_says_what_changed_and_several_join_my_levels() {
    let mut rig = Rig::title();
    assert_eq!(
        rig.open("The clipboard", "10x9 W3,0 W5,1 A7,4 B1,1 S2,2")
            .shows("Left out: 1 box.")
            .phase(),
        Phase::Ready
    );
    rig.key(Escape)
        .choose(&["Keep level", "Main menu"])
        .open("pack.txt", "5x5 W1,1 S0,0\r\n6x6 S1,1\r\n");
    assert_eq!(
        (
            rig.shows("Added 2 levels").menu(),
            rig.get::<OwnLevels>().list(false).len()
        ),
        (Menu::MyLevels, 3)
    );
}

#[test]
fn a_level_without_a_target_says_whether_it_can_be_filled() {
    editing("......\n.>....\n......\n......")
        .shows("Fill the board to win")
        .stroke(&[[0, 0]])
        .shows("Hard to fill: set Win at");
}
