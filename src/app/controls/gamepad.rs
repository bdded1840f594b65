//! Gamepads: d-pad, left stick and buttons, plugged in at any time.

use bevy::ecs::entity::EntityHashMap;
use bevy::input::gamepad::{
    GamepadAxisChangedEvent, GamepadButtonStateChangedEvent, GamepadConnectionEvent,
};
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::press::main_direction;
use super::{Device, Intent, Presses};
use crate::app::settings::Command;
use crate::sim::rules::Direction;

const STICK_PRESSED: f32 = 0.55;
const STICK_RELEASED: f32 = 0.35;
/// One axis must lead by this much, so that a stick held on a diagonal does not chatter.
const STICK_LEAD: f32 = 0.15;

#[derive(Default)]
pub(super) struct Stick {
    /// With y downward.
    tilt: Vec2,
    pushed: Option<Direction>,
}

impl Stick {
    /// The direction that it has newly been pushed in, if any.
    fn take_push(&mut self) -> Option<Direction> {
        let Vec2 { x, y } = self.tilt.abs();
        if self.tilt.length() < STICK_RELEASED {
            self.pushed = None;
        }
        let is_clear = self.tilt.length() > STICK_PRESSED && (x - y).abs() > STICK_LEAD;
        let direction = is_clear.then(|| main_direction(self.tilt))?;
        (self.pushed.replace(direction) != Some(direction)).then_some(direction)
    }
}

/// Follows every move of a stick, because a whole flick can fall between two frames.
pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut axes: MessageReader<GamepadAxisChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut focus: MessageReader<WindowFocused>,
    (mut sticks, mut is_unfocused): (Local<EntityHashMap<Stick>>, Local<bool>),
    mut presses: ResMut<Presses>,
) {
    let earlier_presses = presses.0.len();
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        if let Some(intent) = intent_of(change.button) {
            presses.push(Device::Gamepad(change.entity), intent);
        }
    }
    let mut changes = axes.read().peekable();
    while let Some(change) = changes.next() {
        let stick = sticks.entry(change.entity).or_default();
        match change.axis {
            GamepadAxis::LeftStickX => stick.tilt.x = change.value,
            GamepadAxis::LeftStickY => stick.tilt.y = -change.value,
            _ => continue,
        }
        // One movement arrives as x and then y, and means nothing half applied.
        let is_half = change.axis == GamepadAxis::LeftStickX
            && changes.peek().is_some_and(|next| {
                (next.entity, next.axis) == (change.entity, GamepadAxis::LeftStickY)
            });
        if !is_half && let Some(direction) = stick.take_push() {
            presses.push(Device::Gamepad(change.entity), Intent::Turn(direction));
        }
    }
    // Unlike keys, a gamepad is heard by every program at once.
    *is_unfocused = focus
        .read()
        .last()
        .map_or(*is_unfocused, |change| !change.focused);
    if *is_unfocused {
        presses.0.truncate(earlier_presses);
    }
    for unplugged in connections.read().filter(|change| change.disconnected()) {
        sticks.remove(&unplugged.gamepad);
        presses.push(Device::Gamepad(unplugged.gamepad), Intent::Interrupt);
    }
}

fn intent_of(button: GamepadButton) -> Option<Intent> {
    Some(match button {
        GamepadButton::DPadUp => Intent::Turn(Direction::Up),
        GamepadButton::DPadDown => Intent::Turn(Direction::Down),
        GamepadButton::DPadLeft => Intent::Turn(Direction::Left),
        GamepadButton::DPadRight => Intent::Turn(Direction::Right),
        GamepadButton::South => Intent::Confirm,
        GamepadButton::East => Intent::Back,
        GamepadButton::Select => Intent::Command(Command::Restart),
        GamepadButton::Start => Intent::Command(Command::Pause),
        _ => return None,
    })
}
