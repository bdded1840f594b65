//! What a press means while no menu is up.

use bevy::prelude::*;

use super::pad::{is_on_pad, key_at};
use super::waypoint::Waypoint;
use super::{Attempt, Destination, GoOn, Leave, Pause, PlayAgain};
use crate::app::controls::{Device, Intent, Press};
use crate::app::settings::{Command, Settings, Steering};
use crate::app::states::{Menu, Phase};
use crate::app::ui::{LastDevice, Layout};
use crate::app::view::{Framing, Sound};
use crate::sim::game::{Move, Snake, TurnQueue};
use crate::sim::rules::{Cell, Direction};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(interpret_press.run_if(in_state(Menu::None)))
        .add_observer(start_on_tap.run_if(in_state(Phase::Ready)))
        .add_observer(steer);
}

#[derive(Event)]
struct Steer(Device, Wish);

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    /// It only starts the game.
    Start,
    Head(Direction),
    /// To the snake's own right, or left.
    Veer {
        is_right: bool,
    },
    Reach(Cell),
}

fn interpret_press(
    press: On<Press>,
    (phase, settings): (Res<State<Phase>>, Res<Settings>),
    (layout, framing): (Res<Layout>, Res<Framing>),
    mut commands: Commands,
) {
    let mut steer = |wish| commands.trigger(Steer(press.device, wish));
    let by_key = |way| match (settings.steering, way) {
        (Steering::TwoButtons, Direction::Up | Direction::Down) => Wish::Start,
        (Steering::TwoButtons, _) => Wish::Veer {
            is_right: way == Direction::Right,
        },
        _ => Wish::Head(way),
    };
    let in_px = |logical: Vec2| logical * layout.px_per_logical;
    match (phase.get(), press.intent, settings.steering) {
        // Until the result is up, late turns and taps do nothing.
        (Phase::Over, Intent::Confirm, _) => commands.trigger(GoOn),
        (Phase::Over, Intent::Command(Command::Restart), _) => commands.trigger(PlayAgain),
        (Phase::Over, Intent::StepOut, _) => commands.trigger(Leave(Destination::Home)),
        (Phase::Over, ..) => {}
        (_, Intent::Back | Intent::StepOut | Intent::Command(Command::Pause), _) => {
            commands.trigger(Pause)
        }
        (Phase::Ready, Intent::Confirm, _) => steer(Wish::Start),
        (_, Intent::Turn(way), _) => steer(by_key(way)),
        // A stroke belongs to where it began: from the pad it means the keys that it passes over.
        (_, Intent::Touch(from @ at), _)
        | (_, Intent::Drag { from, at, .. }, Steering::Directions | Steering::Pointing)
            if is_on_pad(&layout, from) =>
        {
            key_at(&layout, at).inspect(|key| steer(by_key(*key)));
        }
        (_, Intent::Swipe { from, direction }, Steering::Directions)
            if !is_on_pad(&layout, from) =>
        {
            steer(Wish::Head(direction))
        }
        // Above the board is the pause button.
        (_, Intent::Touch(at), _) if in_px(at).y < framing.board.min.y => {}
        (_, Intent::Touch(at), Steering::TwoButtons) => steer(Wish::Veer {
            is_right: in_px(at).x > framing.board.center().x,
        }),
        (_, Intent::Touch(at), Steering::Pointing) => {
            steer(Wish::Reach(framing.nearest_cell(in_px(at))))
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
        commands.trigger(Steer(device.0, Wish::Start));
    }
}

fn steer(
    steer: On<Steer>,
    mut attempt: Single<&mut Attempt>,
    mut snakes: Query<(&Snake, &Move, &mut TurnQueue)>,
    (phase, mut next): (Res<State<Phase>>, ResMut<NextState<Phase>>),
    waypoints: Query<(Entity, &Waypoint)>,
    mut commands: Commands,
) {
    let only_joins = *phase == Phase::Ready && attempt.seats.is_waiting();
    let seat = match *steer {
        Steer(Device::Keyboard, Wish::Start) if only_joins => {
            let snake = |index| snakes.iter().find(|(snake, ..)| snake.index == index);
            // It goes no further, so that everyone can read their keys.
            return attempt
                .seats
                .share_keyboard(|index| snake(index).map_or(0, |(_, made, _)| made.from.x));
        }
        // A click may only be meant to focus the window; the mouse joins by dragging.
        Steer(Device::Keyboard | Device::Mouse, Wish::Start) => None,
        Steer(device, _) => attempt.seats.take(device),
    };
    let steered = snakes
        .iter_mut()
        .find(|(snake, ..)| Some(snake.index) == seat && !only_joins);
    if let Some((snake, _, mut queue)) = steered.filter(|_| steer.1 != Wish::Start) {
        for (old, _) in waypoints.iter().filter(|(_, old)| old.snake == snake.index) {
            commands.entity(old).despawn();
        }
        let right = queue.newest().unwrap_or(snake.heading).clockwise();
        let is_taken = match steer.1 {
            Wish::Start => false,
            Wish::Head(way) => queue.press(way, snake),
            Wish::Veer { is_right } => {
                queue.press(if is_right { right } else { right.opposite() }, snake)
            }
            Wish::Reach(cell) => {
                commands.spawn(Waypoint {
                    snake: snake.index,
                    cell,
                });
                true
            }
        };
        if is_taken {
            commands.write_message(Sound::TURN);
        }
    }
    if *phase == Phase::Ready && !attempt.seats.is_waiting() {
        next.set(if attempt.rules.is_versus() {
            Phase::Countdown
        } else {
            Phase::Playing
        });
    }
}
