//! Prompts and help speak of the device in use.

use bevy::prelude::*;
use snake::internal::settings::Settings;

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
            if label == "How to play" || label == "Play" {
                rig.shows(said).lacks(unsaid);
            }
        }
    }
}
