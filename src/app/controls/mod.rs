//! Turns the keyboard, gamepads, the mouse and touch into one list of presses, in their order.

mod attention;
mod gamepad;
mod ime;
mod keyboard;
mod pointer;
mod press;

use bevy::input::InputSystems;
use bevy::prelude::*;
pub use press::{Device, Intent, IsTyping, Press, Presses};

pub fn plugin(app: &mut App) {
    app.init_resource::<Presses>();
    app.init_resource::<IsTyping>();
    // These systems run in every frame and every state. In `FixedUpdate` they would miss presses,
    // and behind a run condition they would wake up to stale ones.
    app.add_systems(
        PreUpdate,
        (
            // The Enter that follows a composed word must find that word typed.
            ime::read_composed_text,
            keyboard::read_keys,
            gamepad::read_gamepads,
            pointer::read_pointers,
            attention::notice_interruptions,
        )
            .chain()
            .in_set(ReadDevices)
            .after(InputSystems),
    );
    app.add_systems(
        PostUpdate,
        ime::enable_while_typing.run_if(resource_changed::<IsTyping>),
    );
}

/// The systems that fill [`Presses`]. A system set is a label, which lets other systems ask to run
/// before or after all of its members.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;
