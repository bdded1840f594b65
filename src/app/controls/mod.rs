//! Keyboard, gamepad, mouse and touch, each turned into presses that keep their order.

mod attention;
mod gamepad;
mod keyboard;
mod pointer;
mod press;

use bevy::input::InputSystems;
use bevy::prelude::*;
pub use press::{Device, Intent, IsTyping, Press, Presses};

pub fn plugin(app: &mut App) {
    // Every frame and in every state: `FixedUpdate` would miss presses, and a gated reader would
    // wake up to stale ones.
    let readers = (
        keyboard::read_keys,
        gamepad::read_gamepads,
        pointer::read_pointers,
        attention::notice_interruptions,
    );
    let readers = readers.chain().in_set(ReadDevices).after(InputSystems);
    app.init_resource::<Presses>()
        .init_resource::<IsTyping>()
        .add_systems(PreUpdate, readers);
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;
