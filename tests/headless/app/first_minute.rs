//! What a newcomer meets: the title, the start of a game, its result, and a phone's screen.

use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::environment::Environment;
use snake::internal::game::modes::in_force;
use snake::internal::hud::Lesson;
use snake::internal::rules::{Cell, Rules};
use snake::internal::settings::Settings;
use snake::internal::states::{Menu, Phase};
use snake::internal::steering::SteeringHint;
use snake::internal::ui::{Icon, Pictures, Reserve};
use snake::internal::view::{Awake, Framing};
use snake::internal::words::options::help;
use snake::internal::words::rules::rules_label;

use super::rig::{Rig, SMALL, TWO_APPLES};
use super::ruler::{SIZES, overlap};

fn names(rig: &Rig) -> Vec<String> {
    let controls = rig.controls().into_iter();
    controls.map(|control| rig.name_of(control)).collect()
}

fn on_a_phone(mut rig: Rig) -> Rig {
    rig.world().resource_mut::<Environment>().is_touch = true;
    rig.resize(412.0, 915.0).laid_out();
    rig
}

#[test]
fn the_title_has_ten_stops_at_most_and_begins_on_play() {
    assert_eq!(Rig::title().focused(), "Play");
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter).key(KeyP).choose(&["Main menu"]);
    let expected = [
        "My snake",
        "Play",
        "Continue: 1 point · 0:00",
        "Levels",
        "Daily: New",
        "Arena",
        "Versus",
        "Set-up",
        "Scores",
        "Settings",
    ];
    assert_eq!(names(&rig), expected);
}

#[test]
fn the_title_leaves_the_demo_in_sight() {
    for size in SIZES {
        let mut rig = Rig::title();
        rig.resize(size.x, size.y).laid_out();
        let board = rig.get::<Framing>().board;
        assert!(!overlap(board, rig.area_of::<Reserve>()), "at {size}");
        assert!(board.size().min_element() > 150.0, "{board:?} at {size}");
    }
}

#[test]
fn rules_have_the_same_words_and_pictures_on_the_title_in_pause_and_in_scores() {
    let check = |rig: &mut Rig| {
        rig.shows_just("Medium · Easy · Walls");
        assert_eq!(rig.one::<Pictures>().0, ["wall"]);
    };
    let mut rig = Rig::title();
    check(rig.choose(&["Set-up", "Walls", "Back"]));
    check(rig.choose(&["Play"]).key(Enter).key(KeyP));
    check(rig.choose(&["Main menu", "Scores"]));
    check(rig.choose(&["Medium"]));
}

#[test]
fn going_straight_from_play_eats_the_first_apple() {
    for modes in [&[][..], &["Shields"], &["Poison", "Mines"], &["Mirror"]] {
        let mut rig = Rig::title();
        rig.choose(&["Set-up"]).choose(modes).choose(&["Play"]);
        for _ in 0..4 {
            rig.key(Enter).until("step 6", |rig| rig.state().step >= 6);
            assert!(rig.state().snakes[0].score > 0, "{modes:?}");
            rig.keys(&[KeyP, KeyR]);
        }
    }
}

#[test]
fn the_start_shows_the_keys_or_a_hand_that_swipes_and_then_rests() {
    let hint = |rig: &mut Rig| {
        let hint = rig.laid_out().all::<SteeringHint>()[0].0;
        (
            rig.app.world().get::<Icon>(hint).unwrap().0.name,
            rig.area(hint).min.x,
        )
    };
    assert_eq!(hint(Rig::title().choose(&["Play"])).0, "hint-keys");
    let mut rig = Rig::title();
    let (picture, first_place) = hint(rig.tap("Play"));
    assert_eq!(picture, "hint-hand");
    assert!(hint(rig.steps(3)).1 > first_place);
    assert!(!rig.steps(60).get::<Awake>().is_needed());
}

#[test]
fn a_new_mode_is_shown_in_play_once() {
    let picture = |rig: &mut Rig| {
        let film = rig.all::<Lesson>()[0].0;
        rig.world().get::<ImageNode>(film).unwrap().image.id()
    };
    let mut rig = Rig::game(&format!("{SMALL} mines"));
    let first_picture = picture(rig.laid_out());
    assert_ne!(picture(rig.steps(3)), first_picture);
    assert_eq!((rig.phase(), rig.state().step), (Phase::Ready, 0));

    rig.steps(30)
        .key(Enter)
        .until_result()
        .key(Enter)
        .laid_out();
    assert!(rig.all::<Lesson>().is_empty());
    assert!(rig.get::<Settings>().modes_met.contains("mines"));
}

#[test]
fn a_film_that_is_skipped_or_hidden_by_a_menu_is_shown_again() {
    let mut rig = Rig::game(&format!("{SMALL} mines"));
    rig.key(KeyP).steps(40).key(Escape);
    rig.key(Enter).until_result().key(Enter).laid_out();
    assert_eq!(rig.all::<Lesson>().len(), 1);
    assert!(rig.get::<Settings>().modes_met.is_empty());
}

#[test]
fn each_of_three_new_modes_is_shown_and_explained_before_it_counts_as_met() {
    for is_motion_reduced in [false, true] {
        let mut rig = Rig::game(&format!("{SMALL} mines wings poison"));
        rig.world().resource_mut::<Settings>().reduced_motion = Some(is_motion_reduced);
        let options = rig.get::<Rules>().options.clone();
        assert_eq!(in_force(&options).count(), 3);
        for mode in in_force(&options) {
            let is_met = |rig: &mut Rig| rig.get::<Settings>().modes_met.contains(mode.option.name);
            let words = help(mode.option);
            rig.until("its line", |rig| rig.texts().concat().contains(&words));
            assert!(!is_met(rig.steps(20)));
            assert!(is_met(rig.steps(12).shows(&words)));
        }
        assert!(!rig.steps(150).get::<Awake>().is_needed());
    }
}

#[test]
fn a_result_has_four_buttons_that_keep_their_place() {
    for size in SIZES {
        let mut rig = Rig::game(SMALL);
        rig.resize(size.x, size.y)
            .key(ArrowUp)
            .until_result()
            .laid_out();
        assert_eq!(names(&rig), ["Play again", "Main menu", "Replay", "Share"]);
        let place = rig.middle_of("Play again");
        rig.keys(&[Enter, ArrowDown]).until_result().laid_out();
        assert_eq!(rig.middle_of("Play again"), place, "at {size}");
    }
}

#[test]
fn the_way_back_from_a_level_is_the_list_at_that_level() {
    let mut rig = Rig::game("level=doorways");
    rig.key(Enter).until_result().key(Escape);
    assert_eq!(
        (rig.menu(), rig.focused().as_str()),
        (Menu::Levels, "Doorways")
    );
    assert_eq!(rig.key(Escape).menu(), Menu::Title);
}

#[test]
fn difficulty_turns_both_ways() {
    let mut rig = Rig::title();
    rig.choose(&["Set-up"]).focus_on("Difficulty");
    assert_eq!(rig.key(ArrowLeft).focused(), "Difficulty: Gentle");
    assert_eq!(rig.keys(&[ArrowRight; 2]).focused(), "Difficulty: Normal");
}

#[test]
fn a_touch_screen_is_not_offered_keys() {
    Rig::title().tap("Settings").lacks("Keys");
    Rig::title().choose(&["Settings"]).shows_just("Keys");
}

#[test]
fn the_first_board_fills_a_tall_screen() {
    for size in [
        vec2(320.0, 568.0),
        vec2(360.0, 800.0),
        vec2(412.0, 915.0),
        vec2(768.0, 1024.0),
    ] {
        let mut rig = Rig::title();
        rig.resize(size.x, size.y).tap("Play").laid_out();
        let share = rig.get::<Framing>().board.height() / size.y;
        assert!(share >= 0.55, "{share} at {size}");
    }
}

#[test]
fn every_level_takes_over_a_third_of_a_phones_height() {
    for entry in snake::internal::setup::catalogue::all() {
        let rig = on_a_phone(Rig::game(&format!("level={}", entry.id)));
        let share = rig.get::<Framing>().board.height() / 915.0;
        assert!(share >= 0.35, "{}: {share}", entry.id);
    }
}

#[test]
fn on_a_turned_board_the_snake_goes_the_way_that_it_is_steered_on_the_screen() {
    let mut rig = on_a_phone(Rig::game("size=30x12 step-ms=100 seed=1"));
    let framing = rig.get::<Framing>();
    assert!(framing.board.height() > 2.0 * framing.board.width());
    assert_eq!(
        framing.nearest_cell(framing.centre_of(Cell::new(7, 2))),
        Cell::new(7, 2)
    );

    let head_on_screen = |rig: &mut Rig| {
        let head = rig.head();
        rig.square(head).center()
    };
    rig.key(Enter);
    for way in [Vec2::NEG_X, Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y] {
        let before = head_on_screen(&mut rig);
        let from = vec2(200.0, 500.0);
        rig.finger(TouchPhase::Started, from)
            .finger(TouchPhase::Ended, from + 40.0 * way);
        assert_eq!((head_on_screen(rig.steps(1)) - before).normalize(), way);
    }
}

#[test]
fn versus_starts_small_at_the_players_speed_and_counts_rounds_large() {
    let mut rig = Rig::title();
    rig.choose(&[
        "Set-up",
        "Difficulty",
        "Difficulty",
        "Back",
        "Versus",
        "Start",
    ]);
    assert_eq!(
        rules_label(rig.get::<Rules>()),
        "Classic 10x9, 95 ms, shrink"
    );
    rig.shows_just("0/3")
        .key(Enter)
        .until_result()
        .shows_just("1/3");
}
