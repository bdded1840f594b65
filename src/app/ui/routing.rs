//! Triggers each press in turn, and holds the rest back while a change of state is on its way.

use bevy::prelude::*;

use crate::app::controls::{Device, Intent, Press, Presses, ReadDevices};
use crate::app::environment::Environment;
use crate::app::states::{Menu, Transitions};
use crate::app::view::Awake;

/// A second tap this soon and this near was meant for what the first one hit.
const DOUBLE_TAP_SECONDS: f64 = 0.35;
const DOUBLE_TAP_PX: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    let first_device = if app.world().resource::<Environment>().is_touch {
        Device::Touch
    } else {
        Device::Keyboard
    };
    app.insert_resource(LastDevice(first_device))
        .add_observer(deliver_next)
        .add_systems(
            PreUpdate,
            deliver_presses.in_set(DeliverPresses).after(ReadDevices),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DeliverPresses;

/// The device that was used last, which is the one that prompts speak of.
#[derive(Resource, PartialEq)]
pub struct LastDevice(pub Device);

/// While any entity has this, each press is triggered as `Intercepted` and not as a `Press`.
#[derive(Component, Default)]
pub struct Intercepting;

/// A press that only whoever is `Intercepting` should act on.
#[derive(Event)]
pub struct Intercepted(pub Press);

/// Delivers one press. Each press has an event of its own, because Bevy finishes all that follows
/// from one triggered event before it starts on the next.
#[derive(Event)]
struct DeliverNext;

/// Where and when a tap landed, and on which menu.
struct TapRecord {
    at: Vec2,
    seconds: f64,
    menu: Menu,
}

impl TapRecord {
    /// Whether this is the second half of a double tap whose first half opened another menu.
    fn is_stray_after(&self, earlier: &Self) -> bool {
        self.menu != earlier.menu
            && self.seconds - earlier.seconds < DOUBLE_TAP_SECONDS
            && self.at.distance(earlier.at) < DOUBLE_TAP_PX
    }
}

fn deliver_presses(presses: Res<Presses>, mut awake: ResMut<Awake>, mut commands: Commands) {
    for _ in &presses.0 {
        commands.trigger(DeliverNext);
        awake.stay();
    }
}

/// `If` skips this observer while there is no `Menu` state, which is before the first screen.
fn deliver_next(
    _: On<DeliverNext>,
    menu: If<Res<State<Menu>>>,
    transitions: Transitions,
    time: Res<Time<Real>>,
    interceptors: Query<(), With<Intercepting>>,
    mut presses: ResMut<Presses>,
    mut last_device: ResMut<LastDevice>,
    mut last_tap: Local<Option<TapRecord>>,
    mut commands: Commands,
) {
    let next = presses
        .0
        .pop_front_if(|press| may_go_now(press.intent, &transitions));
    let Some(press) = next else {
        return;
    };

    if let Intent::Touch(at) | Intent::Tap(at) = press.intent {
        let tap = TapRecord {
            at,
            seconds: time.elapsed_secs_f64(),
            menu: *menu.get(),
        };
        if let Some(earlier) = &*last_tap
            && tap.is_stray_after(earlier)
        {
            return;
        }
        if let Intent::Tap(_) = press.intent {
            *last_tap = Some(tap);
        }
    }

    let shows_the_device_in_use = !matches!(
        press.intent,
        Intent::Hover(_) | Intent::Interrupt | Intent::StepOut
    );
    if shows_the_device_in_use {
        last_device.set_if_neq(LastDevice(press.device));
    }
    if interceptors.is_empty() {
        commands.trigger(press);
    } else {
        commands.trigger(Intercepted(press));
    }
}

/// A press that follows a change of state is meant for the new state, so it waits for that.
fn may_go_now(intent: Intent, transitions: &Transitions) -> bool {
    if !transitions.is_pending() {
        return true;
    }
    // A turn must not miss the very first step, which it was pressed for.
    let steers = matches!(
        intent,
        Intent::Turn(_) | Intent::Touch(_) | Intent::Swipe { .. } | Intent::Drag { .. }
    );
    steers && transitions.only_starts_play()
}
