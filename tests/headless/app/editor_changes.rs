//! Changes in the editor do what the player meant: sizes, numbers, starts, portals and pinches.

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase::{self, Ended, Moved, Started};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use snake::internal::environment::Request;
use snake::internal::game::modes::target::TARGET;
use snake::internal::rules::Cell;
use snake::internal::states::Menu;
use snake::internal::view::Framing;

use super::editor::{SMALL, editing};
use super::rig::Rig;

const EDGED: &str = "rivals: 1\n.....#\n.>..1*\n......\n.1...<\n#....#";
const EDGED_MAP: &str = ".....# .>..1* ...... .1...< #....#";

fn open_board(side: usize) -> String {
    let floor = format!("{}\n", ".".repeat(side));
    format!(">{}{}", &floor[1..], floor.repeat(side - 1))
}

impl Rig {
    fn with_control(&mut self, key: KeyCode) -> &mut Self {
        self.send_key(ControlLeft, "", ButtonState::Pressed, false)
            .queue_keys(&[key])
            .send_key(ControlLeft, "", ButtonState::Released, false)
            .frame(0)
    }

    fn second_finger(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput {
            phase,
            position,
            window: self.window,
            force: None,
            id: 2,
        };
        self.world().write_message(WindowEvent::TouchInput(touch));
        self
    }

    /// Tries the level, and gives each snake's head with the player's first.
    fn heads_when_tried(&mut self) -> Vec<[i32; 2]> {
        let snakes = self.tap("Try it").state().snakes;
        self.key(Escape).choose(&["Editor"]).laid_out();
        snakes.iter().map(|snake| snake.body[0]).collect()
    }
}

#[test]
fn cells_that_were_cut_off_come_back() {
    let mut rig = editing(EDGED);
    let whole = rig.latest_level();
    rig.choose(&["More"])
        .focus_on("Width")
        .keys(&[ArrowLeft; 2])
        .focus_on("Height")
        .key(ArrowLeft)
        .has_drawn(".... .>.. .... .1..");
    rig.choose(&["Back"])
        .laid_out()
        .stroke(&[[0, 0]])
        .choose(&["More"])
        .focus_on("Width")
        .keys(&[ArrowRight; 3])
        .choose(&["Height"])
        .has_drawn("#....#. .>..1*. ....... .1...<. #....#.");
    assert_eq!(rig.latest_level().starts(), whole.starts());
}

#[test]
fn a_run_of_presses_on_one_number_is_one_step_for_undo_under_more_too() {
    let mut rig = editing(EDGED);
    rig.choose(&["More", "Win at"])
        .focus_on("Width")
        .keys(&[ArrowRight; 7])
        .shows_just("13 cells");
    rig.with_control(KeyZ)
        .shows_just("6 cells")
        .shows_just("1 apple")
        .has_drawn(EDGED_MAP);
    rig.with_control(KeyY).shows_just("13 cells");
    rig.choose(&["Modes", "Magnet"]).with_control(KeyZ);
    assert_eq!(rig.focused(), "Magnet: off");
    rig.choose(&["Back"])
        .with_control(KeyZ)
        .with_control(KeyZ)
        .shows_just("A full board");
}

#[test]
fn holding_an_arrow_keeps_resizing_up_to_the_smallest_board() {
    let mut rig = editing(&open_board(9));
    rig.choose(&["More"]).focus_on("Width").laid_out();
    let smaller = rig.parts::<snake::internal::ui::Arrow>("Width")[0].center();
    rig.frame(400).finger(Started, smaller).steps(20);
    rig.finger(Ended, smaller).frame(0);
    assert_eq!(rig.latest_level().size(), (4, 9));
    assert_eq!(rig.with_control(KeyZ).latest_level().size(), (9, 9));
}

#[test]
fn every_number_can_be_chosen_and_chosen_again() {
    let mut rig = editing(&format!("target: 8\napples: 7\n{}", open_board(45)));
    let before = rig.latest_level();
    rig.choose(&["More"]);
    for row in ["Win at", "Apples", "Width", "Height"] {
        rig.focus_on(row).key(ArrowLeft);
        assert_ne!(rig.latest_level(), before, "{row}");
        assert_eq!(rig.key(ArrowRight).latest_level(), before, "{row}");
    }
    rig.focus_on("Win at").keys(&[ArrowLeft; 7]);
    assert_eq!(rig.focused(), "Win at: 1 apple");
    let options = rig.keys(&[ArrowLeft; 3]).latest_level().options;
    assert_eq!(options.get(&TARGET), None);
}

#[test]
fn a_pinch_zooms_about_the_fingers_and_draws_nothing() {
    let mut rig = editing(&open_board(40));
    rig.resize(360.0, 640.0).laid_out().frame(400);
    let before = rig.latest_level();
    let cell_px = rig.get::<Framing>().cell_px;
    let middle = rig.square([24, 18]).center();
    let apart = vec2(30.0, 0.0);
    rig.finger(Started, middle - apart).frame(50);
    rig.second_finger(Started, middle + apart).frame(0);
    for spread in [1.2, 2.0, 3.0] {
        rig.finger(Moved, middle - spread * apart)
            .second_finger(Moved, middle + spread * apart)
            .frame(0);
    }
    // The finger that stays down draws nothing either.
    rig.second_finger(Ended, middle + 3.0 * apart)
        .finger(Moved, middle)
        .finger(Ended, middle)
        .laid_out();
    assert_eq!(rig.latest_level(), before);
    let zoom = rig.get::<Framing>().cell_px / cell_px;
    assert!((2.9..3.4).contains(&zoom), "{zoom}");
    assert!(rig.square([24, 18]).center().distance(middle) < cell_px);
}

#[test]
fn a_drag_across_two_small_cells_draws_both_and_a_shaky_tap_draws_one() {
    let mut rig = editing(&open_board(40));
    rig.resize(360.0, 640.0).laid_out();
    assert!(rig.get::<Framing>().cell_px < 10.0);
    let edge = rig.square([9, 9]).max - 1.0;
    rig.stroke(&[[5, 5], [6, 5]])
        .finger(Started, edge)
        .finger(Moved, edge + 2.0)
        .finger(Ended, edge + 2.0)
        .frame(0);
    let draft = rig.latest_level();
    let walls: Vec<_> = draft.marks().filter(|(_, mark)| *mark == '#').collect();
    let expected = [(5, 5), (6, 5), (9, 9)].map(|(x, y)| (Cell::new(x, y), '#'));
    assert_eq!(walls, expected);
}

#[test]
fn a_start_stays_whose_it_was() {
    let mut rig = editing(SMALL);
    rig.choose(&["More", "Rivals", "Back"])
        .laid_out()
        .shows("Every snake needs a start")
        .tap("Start")
        .stroke(&[[4, 0]]);
    assert_eq!(rig.heads_when_tried(), [[1, 1], [4, 0]]);
    // Moving the rival's start, erasing the player's and cutting one off all keep the owners.
    rig.stroke(&[[5, 4]]);
    assert_eq!(rig.heads_when_tried(), [[1, 1], [5, 4]]);
    rig.stroke(&[[5, 2]])
        .tap("Erase")
        .stroke(&[[1, 1]])
        .tap("Start")
        .stroke(&[[2, 4]]);
    assert_eq!(rig.heads_when_tried(), [[2, 4], [5, 2]]);
    rig.choose(&["More"])
        .focus_on("Height")
        .keys(&[ArrowLeft, ArrowRight]);

    let requests = rig.choose(&["Copy link"]).take::<Request>();
    let [Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };
    let snakes = Rig::title().open("The link", link).state().snakes;
    assert_eq!([snakes[0].body[0], snakes[1].body[0]], [[2, 4], [5, 2]]);
}

#[test]
fn the_mirror_places_no_more_starts_than_there_are_snakes() {
    let mut rig = editing(SMALL);
    rig.tap("Start").tap("Mirror").tap("Mirror").tap("Mirror");
    rig.shows("all four corners")
        .stroke(&[[1, 3]])
        .has_drawn("...... ...... ...... .>.... ......");
    rig.choose(&["More", "Rivals", "Rivals", "Rivals", "Back"])
        .laid_out()
        .stroke(&[[1, 4]])
        .has_drawn(".>..<. ...... ...... ...... .>..<.");
    assert_eq!(rig.latest_level().starts()[0], Cell::new(1, 4));
}

#[test]
fn the_cursor_stays_on_a_board_that_undo_shrinks() {
    let mut rig = editing(SMALL);
    rig.choose(&["More", "Width", "Width", "Width", "Back", "Wall"])
        .keys(&[ArrowRight; 9])
        .with_control(KeyZ)
        .keys(&[Enter, ArrowUp, Enter])
        .has_drawn("...... .>...# .....# ...... ......");
}

#[test]
fn a_tenth_pair_of_portals_is_refused_in_words() {
    let rows = "1.2.3.4.5.6.7.8.9\n.................\n1.2.3.4.5.6.7.8.9\n";
    let mut rig = editing(&format!(
        "{rows}.................\n...>.............\n................."
    ));
    let before = rig.latest_level();
    rig.tap("Portal").stroke(&[[9, 4]]);
    assert!(rig.notices().contains("nine pairs of portals"));
    assert_eq!(rig.latest_level(), before);
}

#[test]
fn a_level_that_cannot_be_played_says_what_was_not_done() {
    let mut rig = editing(SMALL);
    rig.tap("Erase").stroke(&[[1, 1]]).tap("Try it");
    assert_eq!(rig.menu(), Menu::Editor);
    rig.shows("cannot be played yet. The snake needs a start.");
    rig.choose(&["More", "Save file"])
        .shows("No file was saved");
    rig.choose(&["Copy link"]).shows("No link was copied");
    assert_eq!(rig.take::<Request>(), []);
}

#[test]
fn undo_and_redo_are_faded_while_they_would_do_nothing() {
    let are_offered = |rig: &Rig| {
        ["Undo", "Redo"].map(|label| {
            let parts = rig.descendants(rig.control(label));
            let world = rig.app.world();
            let mut pictures = parts
                .iter()
                .filter_map(|part| world.get::<ImageNode>(*part));
            pictures.all(|picture| picture.color.alpha() == 1.0)
        })
    };
    let mut rig = editing(EDGED);
    assert_eq!(are_offered(&rig), [false, false]);
    let free_cell = rig.square([2, 2]).center();
    assert_eq!(are_offered(rig.click_at(free_cell)), [true, false]);
    assert_eq!(are_offered(rig.choose(&["Undo"])), [false, true]);
}
