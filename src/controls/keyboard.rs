//! Keys, read as messages because only those keep their order inside a frame.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::{Device, Intent, Press, Presses};
use crate::settings::{Binding, Command, Keystroke, Settings};

const SHORTCUT_MODIFIERS: [KeyCode; 5] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
    KeyCode::AltLeft,
];

pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    settings: Res<Settings>,
    mut presses: ResMut<Presses>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed()) {
        let stroke = keystroke(key);
        let (device, intent) = match settings.keys.binding(&stroke) {
            Some(Binding::Steer { set, direction }) if key.repeat => {
                (Device::KeySet(set), Intent::Repeat(direction))
            }
            Some(Binding::Steer { set, direction }) => {
                (Device::KeySet(set), Intent::Turn(direction))
            }
            // Ctrl+R and the like belong to the browser or the desktop.
            _ if key.repeat || held.any_pressed(SHORTCUT_MODIFIERS) => continue,
            Some(Binding::Command(command)) => (Device::Keyboard, Intent::Command(command)),
            None => (Device::Keyboard, fixed_intent(key.key_code, &held)),
        };
        presses.0.push(Press {
            device,
            intent,
            key: Some(stroke),
        });
    }
}

fn fixed_intent(code: KeyCode, held: &ButtonInput<KeyCode>) -> Intent {
    match code {
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Intent::Confirm,
        KeyCode::Escape | KeyCode::Backspace => Intent::Back,
        KeyCode::Tab if held.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) => {
            Intent::Cycle(-1)
        }
        KeyCode::Tab => Intent::Cycle(1),
        // A browser has its own meaning for F11.
        KeyCode::F11 if cfg!(not(target_arch = "wasm32")) => Intent::Command(Command::Fullscreen),
        _ => Intent::UnboundKey,
    }
}

fn keystroke(key: &KeyboardInput) -> Keystroke {
    let code = format!("{:?}", key.key_code);
    let typed = match &key.logical_key {
        Key::Character(text) => text.chars().next(),
        _ => None,
    };
    // A layout without Latin letters has no key that types `m`, so there the key's place stands in.
    let by_place = code
        .strip_prefix("Key")
        .and_then(|letter| letter.chars().next());
    let letter = typed.map(|typed| {
        if typed.is_ascii() {
            typed
        } else {
            by_place.unwrap_or(typed)
        }
    });
    Keystroke {
        letter: letter.map(|letter| letter.to_ascii_lowercase()),
        code,
    }
}
