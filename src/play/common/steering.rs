//! What a press means while no menu is up.

use bevy::prelude::*;

use super::pad::{is_on_pad, key_at};
use super::{Attempt, Destination, GoOn, Leave, Pause, PlayAgain};
use crate::controls::{Device, Intent, Press};
use crate::game::{Move, Snake, TurnQueue};
use crate::rules::Direction;
use crate::settings::Command;
use crate::states::{Menu, Phase};
use crate::ui::{LastDevice, Layout};
use crate::view::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(interpret_press.run_if(in_state(Menu::None)))
        .add_observer(start_on_tap.run_if(in_state(Phase::Ready)))
        .add_observer(steer);
}

/// With no direction, it only starts the game.
#[derive(Event)]
struct Steer(Device, Option<Direction>);

fn interpret_press(
    press: On<Press>,
    phase: Res<State<Phase>>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let mut steer = |turn| commands.trigger(Steer(press.device, turn));
    match (phase.get(), press.intent) {
        // Until the result is up, late turns and taps do nothing.
        (Phase::Over, Intent::Confirm) => commands.trigger(GoOn),
        (Phase::Over, Intent::Command(Command::Restart)) => commands.trigger(PlayAgain),
        (Phase::Over, Intent::StepOut) => commands.trigger(Leave(Destination::Title)),
        (Phase::Over, _) => {}
        (_, Intent::Back | Intent::StepOut | Intent::Command(Command::Pause)) => {
            commands.trigger(Pause)
        }
        (Phase::Ready, Intent::Confirm) => steer(None),
        (_, Intent::Turn(direction)) => steer(Some(direction)),
        // A stroke belongs to where it began: from the pad it means the keys that it passes over.
        (_, Intent::Swipe { from, direction }) if !is_on_pad(&layout, from) => {
            steer(Some(direction))
        }
        (_, Intent::Touch(from @ at) | Intent::Drag { from, at, .. })
            if is_on_pad(&layout, from) =>
        {
            key_at(&layout, at).inspect(|key| steer(Some(*key)));
        }
        _ => {}
    }
}

/// A tap reaches the window itself only if it was on no control.
fn start_on_tap(
    tap: On<Pointer<Click>>,
    windows: Query<(), With<Window>>,
    device: Res<LastDevice>,
    mut commands: Commands,
) {
    if windows.contains(tap.original_event_target()) {
        commands.trigger(Steer(device.0, None));
    }
}

fn steer(
    steer: On<Steer>,
    mut attempt: Single<&mut Attempt>,
    mut snakes: Query<(&Snake, &Move, &mut TurnQueue)>,
    (phase, mut next): (Res<State<Phase>>, ResMut<NextState<Phase>>),
    mut sounds: MessageWriter<Sound>,
) {
    let only_joins = *phase == Phase::Ready && attempt.seats.is_waiting();
    let seat = match *steer {
        Steer(Device::Keyboard, None) if only_joins => {
            let snake = |index| snakes.iter().find(|(snake, ..)| snake.index == index);
            // It goes no further, so that everyone can read their keys.
            return attempt
                .seats
                .share_keyboard(|index| snake(index).map_or(0, |(_, made, _)| made.from.x));
        }
        // A click may only be meant to focus the window; the mouse joins by dragging.
        Steer(Device::Keyboard | Device::Mouse, None) => None,
        Steer(device, _) => attempt.seats.take(device),
    };
    if let Some(turn) = steer.1.filter(|_| !only_joins)
        && let Some((snake, _, mut queue)) = snakes
            .iter_mut()
            .find(|(snake, ..)| Some(snake.index) == seat)
        && queue.press(turn, snake)
    {
        sounds.write(Sound::TURN);
    }
    if *phase == Phase::Ready && !attempt.seats.is_waiting() {
        next.set(if attempt.rules.is_versus() {
            Phase::Countdown
        } else {
            Phase::Playing
        });
    }
}
