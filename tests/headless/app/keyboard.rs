//! No turn is dropped, doubled or invented, whenever its key comes.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::settings::Settings;
use snake::internal::states::Menu;
use snake::internal::states::Phase;

use super::rig::{Rig, SMALL};

#[test]
fn turns_inside_one_frame_keep_their_order() {
    let mut rig = Rig::game(SMALL);
    assert_eq!(rig.keys(&[ArrowUp, ArrowRight]).head(), [5, 4]);
    assert_eq!(rig.steps(1).head(), [6, 4]);
}

#[test]
fn a_quick_u_turn_takes_two_steps() {
    let mut rig = Rig::game(SMALL);
    assert_eq!(rig.keys(&[ArrowUp, ArrowLeft]).head(), [5, 4]);
    assert_eq!(rig.steps(1).head(), [4, 4]);
    assert_eq!(rig.phase(), Phase::Playing);
}

#[test]
fn a_long_queue_stops_turning_after_three_steps() {
    let mut rig = Rig::game(SMALL);
    assert_eq!(
        rig.keys(&[ArrowDown, ArrowRight].repeat(5)).steps(4).head(),
        [6, 9]
    );
}

#[test]
fn the_opposite_key_starts_the_game_straight_ahead() {
    assert_eq!(Rig::game(SMALL).key(ArrowLeft).head(), [6, 5]);
}

#[test]
fn a_tap_counts_once_in_a_frame_with_no_step_or_with_two() {
    let mut rig = Rig::game("size=20x20 step-ms=50 seed=1");
    rig.key(Enter).queue_keys(&[ArrowUp]).frame(10);
    assert_eq!(rig.head(), [11, 10]);
    assert_eq!(rig.frame(40).head(), [11, 9]);
    assert_eq!(rig.queue_keys(&[ArrowLeft]).frame(100).head(), [9, 9]);
}

#[test]
fn a_held_key_neither_hurries_nor_turns_again() {
    let mut rig = Rig::game(&format!("{SMALL} wrap"));
    rig.send_key(ArrowRight, "", Pressed, false)
        .frame(0)
        .key(ArrowUp);
    for _ in 0..100 {
        rig.send_key(ArrowRight, "", Pressed, true).frame(20);
    }
    assert_eq!(rig.state().step, 1 + 20);
    assert_eq!(rig.state().snakes[0].heading, "up");
}

#[test]
fn every_set_of_keys_steers() {
    for [up, left, down] in [
        [KeyW, KeyA, KeyS],
        [KeyK, KeyH, KeyJ],
        [Numpad8, Numpad4, Numpad5],
    ] {
        assert_eq!(
            Rig::game(SMALL).keys(&[up, left, down]).steps(2).head(),
            [4, 5]
        );
    }
}

#[test]
fn steering_goes_by_place_and_commands_by_letter() {
    let mut azerty = Rig::game(SMALL);
    assert_eq!(
        azerty.send_key(KeyW, "z", Pressed, false).frame(0).head(),
        [5, 4]
    );
    assert!(
        !azerty
            .send_key(KeyM, ",", Pressed, false)
            .frame(0)
            .get::<Settings>()
            .muted
    );
    assert!(
        azerty
            .send_key(Semicolon, "m", Pressed, false)
            .frame(0)
            .get::<Settings>()
            .muted
    );
    assert!(
        !azerty
            .send_key(KeyM, "ь", Pressed, false)
            .frame(0)
            .get::<Settings>()
            .muted
    );
}

#[test]
fn a_shortcut_is_no_command() {
    let mut rig = Rig::game(SMALL);
    rig.key(Enter)
        .send_key(ControlLeft, "", Pressed, false)
        .key(KeyP);
    assert_eq!(rig.phase(), Phase::Playing);
}

#[test]
fn a_shortcut_is_no_turn_even_inside_one_frame() {
    let mut rig = Rig::game(SMALL);
    rig.send_key(ControlLeft, "", Pressed, false)
        .queue_keys(&[KeyS])
        .send_key(ControlLeft, "", Released, false);
    assert_eq!(rig.frame(0).phase(), Phase::Ready);
    assert_eq!(rig.key(KeyS).head(), [5, 6]);
}

#[test]
fn losing_focus_releases_a_modifier_whose_release_never_comes() {
    let mut rig = Rig::game(SMALL);
    rig.key(Enter)
        .send_key(ControlLeft, "", Pressed, false)
        .set_focus(false)
        .frame(0)
        .set_focus(true)
        .frame(0);
    assert_eq!(rig.key(Enter).phase(), Phase::Countdown);
}

#[test]
fn a_turn_in_the_frame_that_play_begins_is_in_time_for_the_first_step() {
    let mut rig = Rig::game(SMALL);
    rig.queue_keys(&[Enter, ArrowUp])
        .one_frame(std::time::Duration::ZERO);
    assert_eq!(rig.head(), [5, 4]);
}

#[test]
fn keys_are_named_as_they_are_printed() {
    let mut rig = Rig::game(SMALL);
    rig.key(Escape)
        .choose(&["Settings", "Keys", "Up: Up"])
        .key(Tab);
    assert!(rig.notices().contains("Tab works the menus"));
    assert_eq!(rig.focused(), "Up: …");
    assert!(
        rig.send_key(KeyW, "z", Pressed, false)
            .frame(0)
            .notices()
            .contains("Z is already used")
    );
    assert_eq!(rig.key(KeyI).focused(), "Up: I");
    for (tile, key, typed, name) in [
        ("Up: K", ControlLeft, "", "Up: Left Ctrl"),
        ("Down: J", Semicolon, ";", "Down: ;"),
        ("Left: H", Backspace, "", "Left: Backspace"),
        ("Right: L", BracketLeft, "ü", "Right: Ü"),
    ] {
        rig.choose(&[tile])
            .send_key(key, typed, Pressed, false)
            .send_key(key, typed, Released, false);
        assert_eq!(rig.frame(0).focused(), name);
    }
    super::fit::assert_menu_fits(rig.resize(320.0, 568.0));
    rig.keys(&[Escape; 3])
        .prompts("I / Left / Down / Right, ZASD or Left Ctrl / Backspace / ; / Ü");
    // A modifier that steers makes no shortcut of the next key.
    assert_eq!(
        rig.send_key(ControlLeft, "", Pressed, false)
            .key(KeyA)
            .steps(1)
            .head(),
        [4, 4]
    );
}

#[test]
fn no_key_sticks_when_focus_is_lost() {
    let mut rig = Rig::game(SMALL);
    rig.send_key(ArrowUp, "", Pressed, false)
        .frame(0)
        .key(ArrowRight)
        .steps(1);
    rig.set_focus(false)
        .frame(0)
        .set_focus(true)
        .send_key(ArrowUp, "", Released, false)
        .frame(0);
    assert_eq!(rig.key(Enter).until_playing().steps(1).head(), [7, 4]);
    assert_eq!(rig.key(ArrowUp).steps(1).head(), [7, 3]);
}

#[test]
fn a_key_can_be_rebound_and_conflicts_are_explained() {
    let mut rig = Rig::game(SMALL);
    rig.key(Escape)
        .choose(&["Settings", "Keys", "Up: Up"])
        .key(KeyD);
    assert!(
        rig.notices()
            .contains("D is already used for right in set 2")
    );
    assert!(
        rig.key(KeyM)
            .notices()
            .contains("M is already used for mute")
    );
    assert!(rig.key(Space).notices().contains("Space works the menus"));
    assert_eq!(rig.key(KeyI).focused(), "Up: I");
    assert_eq!(rig.choose(&["Pause"]).key(Escape).focused(), "Pause: P");

    assert_eq!(rig.keys(&[Escape, Escape, Escape]).menu(), Menu::None);
    assert_eq!(rig.key(ArrowUp).phase(), Phase::Ready);
    assert_eq!(rig.key(KeyI).head(), [5, 4]);
}
