//! Keyboard, gamepad, mouse and touch, each turned into intents that keep their order.

mod gamepad;
mod keyboard;
mod pointer;

use bevy::input::InputSystems;
use bevy::prelude::*;
use bevy::window::{WindowFocused, WindowOccluded};

use crate::rules::Direction;
use crate::settings::{Command, Keystroke};

pub fn plugin(app: &mut App) {
    // Every frame and in every state: `FixedUpdate` would miss presses, and a gated reader would
    // wake up to stale ones.
    app.init_resource::<Presses>().add_systems(
        PreUpdate,
        (
            keyboard::read_keys,
            gamepad::read_gamepads,
            pointer::read_pointers,
            notice_interruptions,
        )
            .chain()
            .in_set(ReadDevices)
            .after(InputSystems),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ReadDevices;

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
    Hover(Vec2),
    /// A finger or button goes down; a tap or a swipe may follow.
    Touch(Vec2),
    Tap(Vec2),
    Swipe {
        at: Vec2,
        direction: Direction,
    },
    Drag {
        at: Vec2,
        by: Vec2,
    },
    Scroll(f32),
    /// The player can no longer see or steer the game.
    Interrupt,
}

#[derive(Clone, Debug)]
pub struct Press {
    pub device: Device,
    pub intent: Intent,
    /// The key behind it, for rebinding.
    pub key: Option<Keystroke>,
}

/// This frame's presses, until the screens take them.
#[derive(Resource, Default)]
pub struct Presses(pub Vec<Press>);

impl Presses {
    fn push(&mut self, device: Device, intent: Intent) {
        self.0.push(Press {
            device,
            intent,
            key: None,
        });
    }
}

fn notice_interruptions(
    mut focus: MessageReader<WindowFocused>,
    mut occlusion: MessageReader<WindowOccluded>,
    mut presses: ResMut<Presses>,
    mut had_attention: Local<bool>,
) {
    // X11 opens every window unfocused and hidden, which is no reason to pause a replay that has just begun.
    *had_attention |= presses
        .0
        .iter()
        .any(|press| !matches!(press.intent, Intent::Hover(_)));
    let (mut is_interrupted, mut is_back) = (false, true);
    for change in focus.read() {
        is_interrupted |= *had_attention && !change.focused;
        *had_attention |= change.focused;
        is_back = change.focused;
    }
    for change in occlusion.read() {
        is_interrupted |= *had_attention && change.occluded;
    }
    if is_interrupted {
        // A player who went and came back between two frames pressed this frame's keys afterwards.
        let place = if is_back { 0 } else { presses.0.len() };
        presses.0.insert(
            place,
            Press {
                device: Device::Keyboard,
                intent: Intent::Interrupt,
                key: None,
            },
        );
    }
}

/// The direction that a vector with y downward mostly points in.
fn main_direction(vector: Vec2) -> Direction {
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
