//! Works out what a press means while no menu is up: a start, a turn, or a cell to go to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::pad::{is_on_pad, key_at};
use super::seats::{Controller, Seats};
use super::turns::{Steer, Wish};
use super::zones::Zone;
use crate::app::controls::{Device, Intent, Press};
use crate::app::settings::{Settings, Steering};
use crate::app::states::{Menu, Phase};
use crate::app::ui::{LastDevice, Layout};
use crate::app::view::Framing;
use crate::sim::rules::Direction;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey_press.run_if(in_state(Menu::None).and_then(not(in_state(Phase::Over)))));
    app.add_observer(start_on_tap.run_if(in_state(Phase::Ready)));
}

fn obey_press(press: On<Press>, phase: Res<State<Phase>>, hands: Hands, mut commands: Commands) {
    let device = press.device;
    let by_device = |wish| Steer {
        controller: Controller::Device(device),
        wish,
    };
    match press.intent {
        Intent::Confirm if *phase == Phase::Ready => commands.trigger(by_device(Wish::Start)),
        Intent::Turn(direction) => commands.trigger(by_device(hands.wish_of_key(direction))),
        Intent::Touch(from) | Intent::Swipe { from, .. } | Intent::Drag { from, .. } => {
            let controller = hands.controller_at(device, from);
            if let Some(wish) = hands.wish_of_gesture(press.intent, from, controller) {
                commands.trigger(Steer { controller, wish });
            }
        }
        _ => {}
    }
}

/// Starts the game on a tap that hit no control, which Bevy's picking reports to the window itself.
fn start_on_tap(
    tap: On<Pointer<Click>>,
    windows: Query<(), With<Window>>,
    device: Res<LastDevice>,
    hands: Hands,
    mut commands: Commands,
) {
    if windows.contains(tap.original_event_target()) {
        commands.trigger(Steer {
            controller: hands.controller_at(device.0, tap.pointer_location.position),
            wish: Wish::Start,
        });
    }
}

/// All that decides whose a press is and what it asks for. Points are in logical pixels.
#[derive(SystemParam)]
struct Hands<'w, 's> {
    settings: Res<'w, Settings>,
    layout: Res<'w, Layout>,
    framing: Res<'w, Framing>,
    seats: Single<'w, 's, &'static Seats>,
}

impl Hands<'_, '_> {
    /// The controller of a gesture that began at this point.
    fn controller_at(&self, device: Device, point: Vec2) -> Controller {
        let seats = *self.seats;
        if device != Device::Touch || !seats.are_shared() {
            return Controller::Device(device);
        }
        // Once all have joined, what nobody took belongs to the nearest who did.
        let zones = if seats.is_waiting() {
            Zone::all_for(seats.0.len()).to_vec()
        } else {
            seats.zones()
        };
        let point = self.layout.logical_in_units(point);
        match Zone::nearest(&zones, point, self.layout.safe) {
            Some(zone) => Controller::Zone(zone),
            None => Controller::Device(device),
        }
    }

    /// The zone that a controller has to keep to, because others touch the same screen.
    fn confining_zone(&self, controller: Controller) -> Option<Zone> {
        let seats = *self.seats;
        let is_screen_shared = seats.is_waiting() || seats.zones().len() > 1;
        match controller {
            Controller::Zone(zone) if is_screen_shared => Some(zone),
            _ => None,
        }
    }

    /// What a steering key asks for, on a keyboard, a gamepad or the on-screen pad.
    fn wish_of_key(&self, direction: Direction) -> Wish {
        if self.settings.steering != Steering::TwoButtons {
            return Wish::Head(self.framing.on_board(direction));
        }
        match direction {
            Direction::Left => Wish::VeerLeft,
            Direction::Right => Wish::VeerRight,
            Direction::Up | Direction::Down => Wish::Start,
        }
    }

    fn wish_of_gesture(&self, intent: Intent, from: Vec2, controller: Controller) -> Option<Wish> {
        if is_on_pad(&self.layout, from) {
            return self.wish_on_pad(intent);
        }
        let zone = self.confining_zone(controller);
        let mut steering = self.settings.steering;
        // Nobody can point at a cell that lies in another's zone, so they swipe.
        if steering == Steering::Pointing && zone.is_some() {
            steering = Steering::Directions;
        }
        let from_px = from * self.layout.px_per_logical;
        match (steering, intent) {
            (Steering::Directions, Intent::Swipe { direction, .. }) => {
                Some(Wish::Head(self.framing.on_board(direction)))
            }
            // The pause button stands above the board.
            (_, Intent::Touch(_)) if from_px.y < self.framing.view.min.y => None,
            (Steering::TwoButtons, Intent::Touch(_)) => Some(self.wish_of_side(from_px, zone)),
            (Steering::Pointing, Intent::Touch(_)) => {
                Some(Wish::Reach(self.framing.nearest_cell(from_px)))
            }
            _ => None,
        }
    }

    /// A gesture that began on the pad presses each key that it passes over.
    fn wish_on_pad(&self, intent: Intent) -> Option<Wish> {
        let point = match intent {
            Intent::Touch(at) => at,
            // With two buttons, each small move on a key would be one more turn.
            Intent::Drag { at, .. } if self.settings.steering != Steering::TwoButtons => at,
            _ => return None,
        };
        let direction = key_at(&self.layout, point)?;
        Some(self.wish_of_key(direction))
    }

    /// With two buttons, the left and the right of the board, or of a zone, are those buttons.
    fn wish_of_side(&self, point_px: Vec2, zone: Option<Zone>) -> Wish {
        let middle_px = match zone {
            Some(zone) => zone.middle(self.layout.safe) * self.layout.px_per_unit,
            None => self.framing.view.center(),
        };
        if point_px.x > middle_px.x {
            Wish::VeerRight
        } else {
            Wish::VeerLeft
        }
    }
}
