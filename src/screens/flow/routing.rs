//! Hands each press, in order, to whatever is up: a menu or the game.

use bevy::prelude::*;
use bevy::state::state::StateTransition;

use super::navigation::screen;
use super::{Attempt, Screen, clock, playing};
use crate::controls::{Device, Intent, Press, Presses, ReadDevices};
use crate::screens::overlays::notify;
use crate::screens::{Host, Request, pages, widgets};
use crate::settings::{Command, Settings};
use crate::view::Awake;

pub(super) fn plugin(app: &mut App) {
    let is_touch = app.world().resource::<Host>().is_touch;
    app.insert_resource(LastDevice(if is_touch {
        Device::Touch
    } else {
        Device::Keyboard
    }));
    app.add_systems(PreUpdate, route_presses.after(ReadDevices));
}

/// Prompts speak of the device that was used last.
#[derive(Resource, PartialEq)]
pub struct LastDevice(pub Device);

fn route_presses(world: &mut World) {
    let presses = std::mem::take(&mut world.resource_mut::<Presses>().0);
    if presses.is_empty() {
        return;
    }
    // The last frame's step may have ended the game.
    world.run_schedule(StateTransition);
    world.resource_mut::<Awake>().stay();
    for press in presses {
        route(world, &press);
    }
}

fn route(world: &mut World, press: &Press) {
    if !matches!(press.intent, Intent::Hover(_) | Intent::Interrupt) {
        world
            .resource_mut::<LastDevice>()
            .set_if_neq(LastDevice(press.device));
    }
    if pages::keys::capture(world, press) {
        return;
    }
    match press.intent {
        Intent::Interrupt => {
            if let (Device::Gamepad(_), Some(mut attempt)) =
                (press.device, world.get_resource_mut::<Attempt>())
            {
                attempt.vacate(press.device);
            }
            clock::interrupt(world);
        }
        Intent::Command(Command::Mute) => {
            let mut settings = world.resource_mut::<Settings>();
            settings.muted = !settings.muted;
            let news = if settings.muted {
                "Sound off"
            } else {
                "Sound on"
            };
            notify(world, news);
            widgets::refresh_page(world);
        }
        Intent::Command(Command::Fullscreen) => {
            clock::interrupt(world);
            world.write_message(Request::ToggleFullscreen);
        }
        _ if screen(world) == Screen::Game => playing::handle(world, press),
        intent => widgets::handle(world, intent),
    }
}
