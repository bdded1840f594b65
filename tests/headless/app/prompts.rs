//! Prompts and help speak of the device in use.

use bevy::prelude::*;
use snake::internal::hud::Prompt;
use snake::internal::settings::Settings;
use snake::internal::ui::NO_BREAK_SPACE;

use super::rig::Rig;

#[test]
fn help_and_the_start_card_speak_of_the_device_in_use() {
    let by_key: fn(&mut Rig, &str) = |rig, label| {
        rig.choose(&[label]);
    };
    let by_finger: fn(&mut Rig, &str) = |rig, label| {
        rig.tap(label);
    };
    let by_mouse: fn(&mut Rig, &str) = |rig, label| {
        let at = rig.frame(400).middle_of(label);
        rig.click_at(at);
    };
    let by_gamepad: fn(&mut Rig, &str) = |rig, label| {
        let pad = rig.focus_on(label).plug_gamepad();
        rig.buttons(pad, &[GamepadButton::South]);
    };
    for (work, has_pad, said, unsaid) in [
        (by_key, false, "WASD", "wipe"),
        (by_finger, false, "Swipe anywhere", "WASD"),
        (by_finger, true, "Tap the arrows", "WASD"),
        (by_mouse, false, "Drag the mouse", "wipe"),
        (by_mouse, true, "Click the arrows", "wipe"),
        (by_gamepad, false, "d-pad", "WASD"),
    ] {
        let mut rig = Rig::title();
        rig.world().resource_mut::<Settings>().on_screen_pad = has_pad;
        for label in ["Settings", "How to play", "Back", "Back", "Play"] {
            work(&mut rig, label);
            if label == "How to play" {
                rig.shows(said).lacks(unsaid);
            } else if label == "Play" {
                rig.prompts(said).lacks(unsaid);
            }
        }
    }
}

#[test]
fn a_start_card_shows_one_line_which_is_the_most_pressing() {
    for (words, line) in [
        ("size=10x10", "Press a direction to start"),
        ("target=25", "Eat 25 apples"),
        ("level=garden", "Garden · Eat 8 apples"),
        (
            "target=25 boxes",
            "Push the box onto the goal, and it turns into an apple",
        ),
        ("rivals=1", "First to win 3 rounds"),
        ("players=3", "Player 1: steer to join"),
    ] {
        let mut rig = Rig::game(words);
        let card = rig.laid_out().all::<Prompt>()[0].0;
        let world = rig.app.world();
        let parts = world.get::<Children>(card).unwrap().iter();
        let texts = parts.filter_map(|part| world.get::<Text>(part));
        let shown = Vec::from_iter(texts.map(|text| text.replace(NO_BREAK_SPACE, " ")));
        assert_eq!(shown, [line]);
        rig.lacks("WASD");
    }
}
