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
    let is_touch = app.world().resource::<Environment>().is_touch;
    app.insert_resource(LastDevice(if is_touch {
        Device::Touch
    } else {
        Device::Keyboard
    }))
    .add_observer(deliver_next)
    .add_systems(
        PreUpdate,
        deliver_presses.in_set(DeliverPresses).after(ReadDevices),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DeliverPresses;

/// Prompts speak of the device that was used last.
#[derive(Resource, PartialEq)]
pub struct LastDevice(pub Device);

/// While an entity has this, presses are `Intercepted`, and mean nothing to anyone else.
#[derive(Component, Default)]
pub struct Intercepting;

#[derive(Event)]
pub struct Intercepted(pub Press);

/// An event of its own for each press, so that all that comes of one is done before the next.
#[derive(Event)]
struct DeliverNext;

struct LastTap {
    at: Vec2,
    seconds: f64,
    menu: Menu,
}

fn deliver_presses(presses: Res<Presses>, mut awake: ResMut<Awake>, mut commands: Commands) {
    for _ in &presses.0 {
        commands.trigger(DeliverNext);
        awake.stay();
    }
}

fn deliver_next(
    _: On<DeliverNext>,
    (mut presses, mut device): (ResMut<Presses>, ResMut<LastDevice>),
    (transitions, menu, time): (Transitions, If<Res<State<Menu>>>, Res<Time<Real>>),
    interceptors: Query<(), With<Intercepting>>,
    mut last_tap: Local<Option<LastTap>>,
    mut commands: Commands,
) {
    // A turn must not miss the very step that it was pressed for.
    let steers = |intent| {
        matches!(
            intent,
            Intent::Turn(_) | Intent::Touch(_) | Intent::Swipe { .. } | Intent::Drag { .. }
        )
    };
    let may_go = |press: &mut Press| {
        !transitions.is_pending() || (transitions.only_starts_play() && steers(press.intent))
    };
    let Some(press) = presses.0.pop_front_if(may_go) else {
        return;
    };
    let (seconds, menu) = (time.elapsed_secs_f64(), *menu.get());
    match (press.intent, &*last_tap) {
        (Intent::Touch(at) | Intent::Tap(at), Some(last))
            if last.menu != menu
                && seconds - last.seconds < DOUBLE_TAP_SECONDS
                && at.distance(last.at) < DOUBLE_TAP_PX =>
        {
            return;
        }
        (Intent::Tap(at), _) => *last_tap = Some(LastTap { at, seconds, menu }),
        _ => {}
    }
    if !matches!(
        press.intent,
        Intent::Hover(_) | Intent::Interrupt | Intent::StepOut
    ) {
        device.set_if_neq(LastDevice(press.device));
    }
    match interceptors.is_empty() {
        true => commands.trigger(press),
        false => commands.trigger(Intercepted(press)),
    }
}
