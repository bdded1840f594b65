//! Playing with a gamepad alone.

use bevy::prelude::GamepadButton::*;
use snake::internal::states::{Menu, Phase};

use super::rig::{Rig, SMALL};

#[test]
fn a_gamepad_goes_from_the_title_through_a_game_and_back() {
    let mut rig = Rig::title();
    let pad = rig.plug_gamepad();
    let to_set_up = [DPadUp, DPadUp, South];
    assert_eq!(rig.buttons(pad, &to_set_up).menu(), Menu::Setup);
    assert_eq!(rig.buttons(pad, &[South, South]).focused(), "Board: Small");
    rig.buttons(pad, &[East, DPadDown, DPadDown, South])
        .prompts("d-pad");
    assert_eq!(
        rig.buttons(pad, &[DPadUp, DPadLeft]).frame(90).head(),
        [3, 3]
    );
    assert_eq!(rig.buttons(pad, &[Start]).phase(), Phase::Paused);
    assert_eq!(
        rig.buttons(pad, &[Start])
            .until_result()
            .buttons(pad, &[East])
            .menu(),
        Menu::Title
    );
}

#[test]
fn a_gamepad_steers_in_the_arena_and_plays_again_from_the_podium() {
    let mut rig = Rig::game("preset=arena step-ms=100 seed=1 time-limit=30");
    let pad = rig.plug_gamepad();
    rig.buttons(pad, &[South]).until_playing();
    for (button, sideways) in [(DPadUp, false), (DPadLeft, true), (DPadDown, false)] {
        let [_, row] = rig.buttons(pad, &[button]).steps(1).head();
        assert_eq!(rig.steps(1).head()[1] == row, sideways, "{button:?}");
    }
    rig.until_result().buttons(pad, &[South]);
    assert_eq!((rig.menu(), rig.state().step), (Menu::None, 0));
}

#[test]
fn the_stick_turns_once_for_each_push_and_not_on_a_diagonal() {
    let mut rig = Rig::game(SMALL);
    let pad = rig.plug_gamepad();
    assert_eq!(rig.tilt(pad, 0.1, 0.3).frame(0).phase(), Phase::Ready);
    assert_eq!(
        rig.tilt(pad, 0.1, 0.9).tilt(pad, 0.0, 0.0).frame(0).head(),
        [5, 4]
    );
    assert_eq!(
        rig.tilt(pad, 0.72, 0.68)
            .tilt(pad, 0.68, 0.72)
            .steps(1)
            .head(),
        [5, 3]
    );
    assert_eq!(rig.tilt(pad, 1.0, 0.1).steps(1).head(), [6, 3]);
}

#[test]
fn a_gamepad_can_come_during_play_and_its_going_pauses() {
    let mut rig = Rig::game(SMALL);
    rig.key(bevy::prelude::KeyCode::Enter);
    let pad = rig.plug_gamepad();
    assert_eq!(rig.buttons(pad, &[DPadDown]).steps(1).head(), [6, 6]);
    assert_eq!(rig.connect(pad, false).steps(1).menu(), Menu::Pause);
    assert_eq!(rig.head(), [6, 6]);
}
