//! A press: what the player asked for, and with which device.
//!
//! The rest of the game reads only presses, so it works alike with keys, a gamepad or a finger.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::settings::{Command, Keystroke};
use crate::sim::rules::Direction;

/// Where a press came from. In versus, the device decides whose snake turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A key that does not steer.
    Keyboard,
    /// One of the sets of four steering keys, such as the arrows.
    KeySet(usize),
    Gamepad(Entity),
    Mouse,
    Touch,
}

/// What a press asks for. Positions and distances are in the window's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Turn(Direction),
    /// A steering key repeats because it is held. That moves through menus, but turns no snake.
    Repeat(Direction),
    Confirm,
    Back,
    /// Tab is 1, and Shift+Tab is -1.
    Cycle(i32),
    Command(Command),
    /// A key with no meaning yet, which the player may be about to bind.
    UnboundKey,
    /// A letter, which comes only while [`IsTyping`] is set.
    Type(char),
    /// Backspace, which comes only while [`IsTyping`] is set.
    Erase,
    /// Ctrl+V.
    Paste,
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y or Ctrl+Shift+Z.
    Redo,
    /// Ctrl+Q.
    Quit,
    /// The browser's or the phone's Back, which always leads toward the title.
    StepOut,
    /// The mouse has moved here, with its button up or down.
    Hover(Vec2),
    /// A finger or the mouse button goes down here, which begins a gesture.
    Touch(Vec2),
    /// The gesture that began at `from` has moved, but so little that it may still be a tap.
    Nudge {
        from: Vec2,
        at: Vec2,
    },
    /// The gesture that began here ends without having moved.
    Tap(Vec2),
    /// The gesture that began at `from` sets off in a new direction.
    Swipe {
        from: Vec2,
        direction: Direction,
    },
    /// The gesture that began at `from` has moved `by` some way, and is now `at` a new place.
    Drag {
        from: Vec2,
        at: Vec2,
        by: Vec2,
    },
    /// The gesture that began here ends, and was no tap.
    Lift(Vec2),
    /// The wheel has scrolled this far down.
    Scroll(f32),
    /// The player can no longer see or steer the game.
    Interrupt,
}

/// One thing that the player did. `ui` triggers each press as an event, which at once runs every
/// observer that takes `On<Press>`.
#[derive(Event, Clone, Debug)]
pub struct Press {
    pub device: Device,
    pub intent: Intent,
    /// The key behind the press, for the menu that rebinds keys.
    pub key: Option<Keystroke>,
}

impl Press {
    pub fn new(device: Device, intent: Intent) -> Self {
        Self {
            device,
            intent,
            key: None,
        }
    }
}

/// The presses that have not been triggered yet, oldest first.
#[derive(Resource, Default)]
pub struct Presses(pub VecDeque<Press>);

impl Presses {
    pub fn push(&mut self, device: Device, intent: Intent) {
        self.0.push_back(Press::new(device, intent));
    }
}

/// Whether a text field is open. While one is, W types a letter instead of steering.
#[derive(Resource, Default)]
pub struct IsTyping(pub bool);

/// The direction that a vector with y downward mostly points in.
pub(super) fn main_direction(vector: Vec2) -> Direction {
    let is_sideways = vector.x.abs() > vector.y.abs();
    if is_sideways && vector.x > 0.0 {
        Direction::Right
    } else if is_sideways {
        Direction::Left
    } else if vector.y > 0.0 {
        Direction::Down
    } else {
        Direction::Up
    }
}
