//! The screen on which keys are rebound.

use bevy::prelude::*;

use crate::controls::{Intent, Press};
use crate::rules::Direction;
use crate::rules::text::titled;
use crate::screens::Screen;
use crate::screens::flow::navigation::screen;
use crate::screens::overlays::notify;
use crate::screens::widgets::{self, Control, Look, Page, Row};
use crate::settings::{Binding, Command, Keys, Settings};

/// The next key that is pressed gets this binding.
#[derive(Resource)]
struct Listening(Binding);

pub(super) fn page(world: &World) -> Page {
    let keys = &world.resource::<Settings>().keys;
    let listening = world
        .get_resource::<Listening>()
        .map(|listening| listening.0);
    let tile = |name: &str, binding: Binding| {
        let (value, help) = match listening == Some(binding) {
            true => (
                "…".into(),
                format!(
                    "Press the new key for {}, or Esc to keep the old one",
                    binding.describe()
                ),
            ),
            false => (
                keys.label(binding),
                format!("Change the key for {}", binding.describe()),
            ),
        };
        Control::new(titled(name), Look::Tile(value), move |world| {
            world.insert_resource(Listening(binding))
        })
        .help(help)
    };
    let steering = |set| {
        Direction::ALL.map(|direction| tile(direction.name(), Binding::Steer { set, direction }))
    };
    let mut rows = vec![Row::Note(
        "Every set steers. In versus, each player takes one.".into(),
    )];
    rows.extend((0..Keys::SETS).map(|set| Row::Controls(steering(set).into())));
    rows.push(Row::Controls(
        Command::ALL
            .map(|command| tile(command.name(), Binding::Command(command)))
            .into(),
    ));
    let reset = Control::button("Reset all", |world| {
        world.resource_mut::<Settings>().keys = Keys::default()
    });
    Page::panel("Keys", 460.0, rows, [reset])
}

/// Takes the press, and says so, if the screen is waiting for a key.
pub fn capture(world: &mut World, press: &Press) -> bool {
    let Some(&Listening(binding)) = world.get_resource() else {
        return false;
    };
    let is_waiting = screen(world) == Screen::Keys;
    match (&press.key, press.intent) {
        _ if !is_waiting => {}
        (_, Intent::Hover(_) | Intent::Repeat(_) | Intent::Touch(_)) => return true,
        (Some(stroke), _) if stroke.code != "Escape" => {
            let rebound = world
                .resource_mut::<Settings>()
                .keys
                .rebind(binding, stroke);
            if let Err(conflict) = rebound {
                notify(world, conflict);
                return true;
            }
        }
        _ => {}
    }
    world.remove_resource::<Listening>();
    widgets::refresh_page(world);
    is_waiting
}
