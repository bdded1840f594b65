//! What a device can say.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::app::settings::{Command, Keystroke};
use crate::sim::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A key outside the sets of steering keys.
    Keyboard,
    KeySet(usize),
    Gamepad(Entity),
    Mouse,
    Touch,
}

/// Positions and distances are in the window's logical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Turn(Direction),
    /// A key that is held: it moves through menus, but is no press.
    Repeat(Direction),
    Confirm,
    Back,
    /// Tab, forward or backward.
    Cycle(i32),
    Command(Command),
    UnboundKey,
    /// These two only come while `IsTyping`.
    Type(char),
    Erase,
    /// Ctrl+V, Ctrl+Z, and Ctrl+Y or Ctrl+Shift+Z.
    Paste,
    Undo,
    Redo,
    /// Ctrl+Q.
    Quit,
    /// The browser's or the phone's Back, which always leads toward the title.
    StepOut,
    Hover(Vec2),
    /// A finger or button goes down. What follows of its stroke names this spot as where it began.
    Touch(Vec2),
    /// The stroke ends without having moved.
    Tap(Vec2),
    Swipe {
        from: Vec2,
        direction: Direction,
    },
    Drag {
        from: Vec2,
        at: Vec2,
        by: Vec2,
    },
    /// The stroke ends otherwise.
    Lift(Vec2),
    Scroll(f32),
    /// The player can no longer see or steer the game.
    Interrupt,
}

/// Triggered for each press in turn.
#[derive(Event, Clone, Debug)]
pub struct Press {
    pub device: Device,
    pub intent: Intent,
    /// The key behind it, for rebinding.
    pub key: Option<Keystroke>,
}

impl Press {
    pub fn new(device: Device, intent: Intent) -> Self {
        let key = None;
        Self {
            device,
            intent,
            key,
        }
    }
}

/// Those that have not been handed out yet.
#[derive(Resource, Default)]
pub struct Presses(pub VecDeque<Press>);

impl Presses {
    pub fn push(&mut self, device: Device, intent: Intent) {
        self.0.push_back(Press::new(device, intent));
    }
}

/// The direction that a vector with y downward mostly points in.
pub(super) fn main_direction(vector: Vec2) -> Direction {
    match (
        vector.x.abs() > vector.y.abs(),
        vector.x > 0.0,
        vector.y > 0.0,
    ) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

/// Meanwhile keys that type something mean just that.
#[derive(Resource, Default)]
pub struct IsTyping(pub bool);
