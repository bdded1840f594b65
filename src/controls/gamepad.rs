//! Gamepads: d-pad, left stick and buttons, plugged in at any time.

use bevy::ecs::entity::EntityHashMap;
use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use super::{Device, Intent, Presses, main_direction};
use crate::rules::Direction;
use crate::settings::Command;

const STICK_PRESSED: f32 = 0.55;
const STICK_RELEASED: f32 = 0.35;
/// One axis must lead by this much, so that a stick held on a diagonal does not chatter.
const STICK_LEAD: f32 = 0.15;

pub(super) fn read_gamepads(
    mut buttons: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    gamepads: Query<(Entity, &Gamepad)>,
    mut tilts: Local<EntityHashMap<Direction>>,
    mut presses: ResMut<Presses>,
) {
    for change in buttons.read().filter(|change| change.state.is_pressed()) {
        if let Some(intent) = intent_of(change.button) {
            presses.push(Device::Gamepad(change.entity), intent);
        }
    }
    for (entity, gamepad) in &gamepads {
        let stick = gamepad.left_stick() * Vec2::new(1.0, -1.0);
        if stick.length() < STICK_RELEASED {
            tilts.remove(&entity);
        } else if stick.length() > STICK_PRESSED
            && (stick.x.abs() - stick.y.abs()).abs() > STICK_LEAD
        {
            let direction = main_direction(stick);
            if tilts.insert(entity, direction) != Some(direction) {
                presses.push(Device::Gamepad(entity), Intent::Turn(direction));
            }
        }
    }
    for unplugged in connections.read().filter(|change| change.disconnected()) {
        tilts.remove(&unplugged.gamepad);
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
        GamepadButton::Start => Intent::Command(Command::Pause),
        _ => return None,
    })
}
