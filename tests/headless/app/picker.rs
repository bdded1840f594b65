//! The set-up picker, the first game, and what makes the game easier to play.

use std::collections::BTreeSet;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::game::modes::modes;
use snake::internal::rules::{Direction, Rules};
use snake::internal::states::{Menu, Phase};
use snake::internal::ui::{Icon, Reserve};
use snake::internal::view::{Framing, Shade, Sound};
use snake::internal::words;
use snake::internal::words::rules::rules_label;

use super::fit::assert_menu_fits;
use super::rig::{Rig, SMALL};

fn label(rig: &Rig) -> String {
    rules_label(rig.get::<Rules>())
}

#[test]
fn a_tile_toggles_its_mode_says_what_it_does_and_shows_it_beside_the_menu() {
    let mut rig = Rig::title();
    rig.resize(320.0, 568.0).choose(&["Set-up"]);
    for mode in modes() {
        rig.choose(&[&words::options::title(mode.option)])
            .laid_out()
            .shows_just(&words::options::help(mode.option));
        assert_eq!(
            rig.focused(),
            format!("{}: on", words::options::title(mode.option))
        );
        assert!(mode.is_in(&rig.get::<Rules>().options), "{}", label(&rig));
        assert!(!mode.is_in(&rig.key(Enter).frame(0).get::<Rules>().options));
    }
    let (board, card) = (
        rig.laid_out().get::<Framing>().board,
        rig.area_of::<Reserve>(),
    );
    assert!(
        board.max.y <= card.min.y && board.height() > 120.0,
        "{board:?}"
    );
}

#[test]
fn a_finger_can_pick_a_board_a_speed_and_a_mode() {
    let mut rig = Rig::title();
    rig.resize(915.0, 412.0)
        .tap("Set-up")
        .tap("Board")
        .tap("Difficulty")
        .tap("Keys")
        .tap("Play");
    assert_eq!(label(&rig), "Casual 24x21, 135 ms, keys");
}

#[test]
fn surprise_me_gives_another_playable_mix_each_time() {
    let mut rig = Rig::title();
    rig.choose(&["Set-up"]).focus_on("Surprise me");
    let labels = Vec::from_iter((0..30).map(|_| label(rig.key(Enter).frame(0))));
    assert!(
        labels.iter().all(|label| label.starts_with("Casual"))
            && labels.windows(2).all(|pair| pair[0] != pair[1])
    );
}

#[test]
fn versus_offers_the_modes_that_it_can_play() {
    let mut rig = Rig::title();
    rig.choose(&["Versus", "Modes"])
        .lacks("Mirror")
        .choose(&["Mines", "Back"])
        .shows_just("Mines");
    assert_eq!(
        label(rig.choose(&["Start"])),
        "Classic 10x9, 180 ms, mines, shrink"
    );
}

#[test]
fn the_title_shows_one_mode_after_another() {
    let mut rig = Rig::title();
    let labels = BTreeSet::from_iter((0..1500).map(|_| label(rig.frame(170))));
    assert!(labels.len() >= 4, "{labels:?}");
}

#[test]
fn a_newcomer_has_over_two_seconds_before_the_wall() {
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        let mut rig = Rig::title();
        rig.resize(width, height).key(Enter).key(Enter);
        assert_eq!(
            (0..21).fold(&mut rig, |rig, _| rig.frame(100)).phase(),
            Phase::Playing
        );
    }
}

#[test]
fn gentle_and_the_slowest_speeds_are_remembered_and_apply_to_levels() {
    let storage = std::sync::Arc::new(super::storage::Memory::default());
    Rig::saving_to(storage.clone())
        .set_difficulty("Gentle")
        .quit();
    let mut rig = Rig::saving_to(storage);
    assert_eq!(
        label(rig.choose(&["Levels", "Speedway"])),
        "Speedway, 250 ms, target 20, grace"
    );
    rig.key(Escape)
        .choose(&["Levels", "Back", "Set-up"])
        .focus_on("Difficulty")
        .key(ArrowLeft)
        .shows_just("Very gentle")
        .choose(&["Back"]);
    assert_eq!(
        label(rig.choose(&["Levels", "Garden"])),
        "Garden, 400 ms, target 8, grace"
    );
}

fn steered_by(presses: usize) -> Rig {
    let mut rig = Rig::game(SMALL);
    rig.key(Escape)
        .choose(&["Settings"])
        .choose(&vec!["Steering"; presses])
        .choose(&["Back", "Resume"])
        .frame(400);
    rig
}

#[test]
fn two_buttons_turn_to_the_snakes_own_left_and_right() {
    let mut rig = steered_by(2);
    assert_eq!(
        rig.keys(&[ArrowRight, ArrowRight, ArrowLeft])
            .steps(2)
            .head(),
        [4, 7]
    );
    let right_side = rig.square([9, 5]).center();
    assert_eq!(
        rig.tap_at(right_side).steps(1).state().snakes[0].heading,
        Direction::Left.name()
    );
}

#[test]
fn a_click_sends_the_snake_to_that_cell() {
    for cell in [[8, 2], [1, 8], [0, 5]] {
        let mut rig = steered_by(3);
        let at = rig.square(cell).center();
        rig.click_at(at).until("the cell", |rig| {
            rig.head() == cell || rig.phase() == Phase::Over
        });
        assert_eq!(rig.head(), cell);
    }
}

#[test]
fn larger_text_is_larger_and_still_fits_a_small_phone() {
    let mut rig = Rig::title();
    let height = |rig: &mut Rig| {
        let back = rig.laid_out().control("Back");
        rig.area(back).height()
    };
    let before = height(rig.choose(&["Settings"]));
    assert_eq!(
        height(rig.choose(&["Text size", "Text size"])),
        1.5 * before
    );
    for (width, height) in [(320.0, 568.0), (568.0, 320.0), (412.0, 915.0)] {
        assert_menu_fits(rig.resize(width, height).laid_out());
        assert_menu_fits(rig.key(Escape));
        for menu in ["Set-up", "Levels", "Versus"] {
            assert_menu_fits(rig.choose(&[menu]));
            rig.key(Escape);
        }
        rig.choose(&["Settings"]);
    }
}

#[test]
fn the_main_buttons_have_icons() {
    let mut rig = Rig::title();
    let mut bare = Vec::new();
    for (menu, keys) in [(Menu::Title, &[][..]), (Menu::Pause, &[Enter, Escape])] {
        assert_eq!(rig.keys(keys).menu(), menu);
        let names = rig
            .controls()
            .into_iter()
            .map(|control| rig.name_of(control));
        bare.extend(names.filter(|name| rig.parts::<Icon>(name).is_empty()));
    }
    assert_eq!(bare, Vec::<String>::new());
}

#[test]
fn every_mode_is_drawn_and_has_a_sound_of_its_own() {
    // A shield or a bump is only heard by running into it, and poison by eating it.
    let heard_by_mishap = ["shields", "peaceful", "poison"];
    let silent = ["wrap", "speed-up", "bonus", "sprouting-walls"];
    for mode in snake::internal::game::modes::modes().map(|mode| mode.option.name) {
        let mut rig = Rig::game(&format!(
            "size=12x9 step-ms=100 seed=3 players=0 rivals=1 apples=3 {mode}"
        ));
        let heard = BTreeSet::from_iter(
            (0..250)
                .flat_map(|_| rig.steps(1).take::<Sound>())
                .map(|sound| sound.name),
        );
        for name in &heard {
            assert!(!Sound::named(name).samples().is_empty());
        }
        let is_special = |name: &&str| !["eat", "crash", "win"].contains(name);
        assert!(
            heard.iter().any(is_special)
                || heard_by_mishap.contains(&mode)
                || silent.contains(&mode),
            "{mode}"
        );
    }
}

#[test]
fn darkness_hides_all_but_the_head_and_the_apple_until_the_game_is_over() {
    let mut rig = Rig::game(&format!("{SMALL} darkness"));
    let [x, y] = rig.state().apples[0];
    let shade = rig
        .app
        .world()
        .get::<Sprite>(rig.all::<Shade>()[0].0)
        .unwrap();
    let shade = rig.get::<Assets<Image>>().get(&shade.image).unwrap();
    let alpha = |x: i32, y: i32| {
        shade
            .get_color_at(10 * x as u32 + 5, 10 * y as u32 + 5)
            .unwrap()
            .alpha()
    };
    assert_eq!(
        [alpha(5, 5), alpha(x, y), alpha(0, 9).max(alpha(9, 0))],
        [0.0, 0.0, 1.0]
    );
    assert!(rig.key(Enter).until_result().all::<Shade>().is_empty());
}
