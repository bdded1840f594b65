//! Reads text from the system's input method (IME), which makes one letter out of several keys.
//!
//! Chinese needs an input method everywhere, and on macOS so does an "é" that is typed with a dead
//! key. On the page, `web/src/composing.js` does this file's job.

use bevy::prelude::*;

use super::{Device, Intent, IsTyping, Presses};

/// An input method would swallow W, A, S and D, so it is on only while a text field is open.
pub(super) fn enable_while_typing(is_typing: Res<IsTyping>, mut window: Single<&mut Window>) {
    window.ime_enabled = is_typing.0;
    // The system shows its list of candidates here, near the top of the card with the field.
    window.ime_position = window.size() * vec2(0.5, 0.25);
}

/// Types each text that the player has finished composing, letter by letter.
pub(super) fn read_composed_text(
    mut messages: MessageReader<Ime>,
    is_typing: Res<IsTyping>,
    mut presses: ResMut<Presses>,
) {
    for message in messages.read() {
        if let Ime::Commit { value, .. } = message
            && is_typing.0
        {
            for letter in value.chars() {
                presses.push(Device::Keyboard, Intent::Type(letter));
            }
        }
    }
}
