//! What a press means while no menu is up.

use bevy::prelude::*;

use super::clock::{self, Countdown};
use super::navigation::{phase, set_phase};
use super::{Attempt, verdict};
use crate::controls::{Device, Intent, Press};
use crate::game::{Phase, TurnQueue};
use crate::rules::Direction;
use crate::screens::Layout;
use crate::screens::widgets::{Target, target_at};
use crate::settings::{Command, Keys};
use crate::view::Sound;

pub(super) fn handle(world: &mut World, press: &Press) {
    let target = match press.intent {
        Intent::Touch(at) | Intent::Tap(at) | Intent::Drag { at, .. } => {
            target_at(world, at).map(|hit| hit.target)
        }
        _ => None,
    };
    match (phase(world), press.intent, target) {
        // Until the result is up, late turns and taps do nothing.
        (Phase::Over, Intent::Confirm, _) => verdict::go_on(world),
        (Phase::Over, Intent::Command(Command::Restart), _) => verdict::play_again(world),
        (Phase::Over, ..) => {}
        (_, Intent::Back | Intent::Command(Command::Pause), _)
        | (_, Intent::Tap(_), Some(Target::Pause)) => clock::pause(world),
        (_, Intent::Turn(direction), _)
        | (_, Intent::Touch(_) | Intent::Drag { .. }, Some(Target::Pad(direction))) => {
            steer(world, press.device, direction);
        }
        // A thumb that slides from one key of the pad to another means those keys.
        (_, Intent::Swipe { at, direction }, _) if !world.resource::<Layout>().is_on_pad(at) => {
            steer(world, press.device, direction)
        }
        (Phase::Ready, Intent::Confirm | Intent::Tap(_), None) => {
            let mut attempt = world.resource_mut::<Attempt>();
            if press.device == Device::Keyboard {
                // Whoever has not joined gets one of the sets of keys.
                for set in 0..Keys::SETS {
                    attempt.seat(Device::KeySet(set));
                }
            } else if press.device != Device::Mouse {
                // A click may only be meant to focus the window; the mouse joins by dragging.
                attempt.seat(press.device);
            }
            begin(world);
        }
        _ => {}
    }
}

fn steer(world: &mut World, device: Device, direction: Direction) {
    let is_ready = phase(world) == Phase::Ready;
    let mut attempt = world.resource_mut::<Attempt>();
    let only_joins = is_ready && attempt.is_waiting_for_players();
    if let Some(snake) = attempt.seat(device)
        && !only_joins
        && TurnQueue::press_for(world, snake, direction)
    {
        world.write_message(Sound::Turn);
    }
    if is_ready {
        begin(world);
    }
}

fn begin(world: &mut World) {
    let attempt = world.resource::<Attempt>();
    if !attempt.rules.is_versus() {
        set_phase(world, Phase::Playing);
    } else if !attempt.is_waiting_for_players() {
        world.init_resource::<Countdown>();
    }
}
