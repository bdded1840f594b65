//! Keys, read as messages because only those keep their order inside a frame.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Device, Intent, IsTyping, Press, Presses};
use crate::app::settings::{Binding, Command, Keystroke, Settings};

const SHORTCUT_MODIFIERS: [KeyCode; 5] = [
    KeyCode::ControlLeft,
    KeyCode::ControlRight,
    KeyCode::SuperLeft,
    KeyCode::SuperRight,
    KeyCode::AltLeft,
];

/// `ButtonInput` only knows how the frame ended, and on the page keeps keys whose release was missed.
pub(super) fn read_keys(
    mut keys: MessageReader<KeyboardInput>,
    mut focus: MessageReader<WindowFocused>,
    mut settings: ResMut<Settings>,
    (mut presses, is_typing): (ResMut<Presses>, Res<IsTyping>),
    mut held: Local<Vec<KeyCode>>,
) {
    let has_focus = focus.read().last().map(|change| change.focused);
    held.retain(|_| has_focus != Some(true));
    for key in keys.read() {
        held.retain(|code| *code != key.key_code);
        if !key.state.is_pressed() {
            continue;
        }
        let stroke = keystroke(key);
        let binding = settings.keys.binding(&stroke);
        // Ctrl+S and the like belong to the browser or the desktop.
        let is_shortcut = held.iter().any(|code| SHORTCUT_MODIFIERS.contains(code));
        let shortcut = shortcut(stroke.letter, &held);
        let typed = typed(key).filter(|_| is_typing.0);
        held.extend(binding.is_none().then_some(key.key_code));
        let (device, intent) = match binding {
            _ if let Some(intent) = shortcut => (Device::Keyboard, intent),
            _ if is_shortcut => continue,
            _ if let Some(intent) = typed => (Device::Keyboard, intent),
            Some(Binding::Steer { set, direction }) if key.repeat => {
                (Device::KeySet(set), Intent::Repeat(direction))
            }
            Some(Binding::Steer { set, direction }) => {
                if settings
                    .bypass_change_detection()
                    .keys
                    .learn_letter(&stroke)
                {
                    settings.set_changed();
                }
                (Device::KeySet(set), Intent::Turn(direction))
            }
            _ if key.repeat => continue,
            Some(Binding::Command(command)) => (Device::Keyboard, Intent::Command(command)),
            None => (Device::Keyboard, fixed_intent(key.key_code, &held)),
        };
        let key = Some(stroke);
        presses.0.push_back(Press {
            device,
            intent,
            key,
        });
    }
    held.retain(|_| has_focus != Some(false));
}

fn is_shifted(held: &[KeyCode]) -> bool {
    held.contains(&KeyCode::ShiftLeft) || held.contains(&KeyCode::ShiftRight)
}

/// With Ctrl, or a Mac's Command. Windows reports AltGr as Ctrl and Alt together.
fn shortcut(letter: Option<char>, held: &[KeyCode]) -> Option<Intent> {
    let is_controlled = held
        .iter()
        .any(|code| SHORTCUT_MODIFIERS[..4].contains(code));
    match letter.filter(|_| is_controlled && !held.contains(&KeyCode::AltRight))? {
        'q' => Some(Intent::Quit),
        'v' => Some(Intent::Paste),
        'z' if !is_shifted(held) => Some(Intent::Undo),
        'y' | 'z' => Some(Intent::Redo),
        _ => None,
    }
}

fn typed(key: &KeyboardInput) -> Option<Intent> {
    let text = key.text.as_deref().and_then(|text| text.chars().next());
    match (&key.logical_key, key.key_code) {
        (_, KeyCode::Backspace) => Some(Intent::Erase),
        (_, KeyCode::Space) => Some(Intent::Type(' ')),
        (Key::Character(plain), _) => text.or(plain.chars().next()).map(Intent::Type),
        _ => None,
    }
}

fn fixed_intent(code: KeyCode, held: &[KeyCode]) -> Intent {
    match code {
        KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => Intent::Confirm,
        KeyCode::Escape | KeyCode::Backspace => Intent::Back,
        KeyCode::Tab => Intent::Cycle(if is_shifted(held) { -1 } else { 1 }),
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
