//! The title screen.

use bevy::prelude::*;

use super::option_controls::Sheet;
use super::{grid, link, setup};
use crate::rules::options::AUTOPILOT;
use crate::rules::{Setup, Value};
use crate::screens::flow::session;
use crate::screens::widgets::{Control, Frame, Page, Row};
use crate::screens::{Host, Layout, Screen};

pub(super) fn page(world: &World) -> Page {
    let speed = Sheet::Solo.speed(world).into_tile();
    let mut others = vec![
        link("Set-up", Screen::Setup).help("Choose the board and optional rules"),
        link("Levels", Screen::Levels).help("A campaign of mazes and portals"),
        Control::button("Daily challenge", session::play_daily)
            .help("The same game for everyone today"),
        link("Versus", Screen::Versus).help("Against friends and computer rivals"),
        link("Scores", Screen::Scores).help("Your best runs, to watch, race and share"),
        Control::button("Watch it play", watch_autopilot).help("The autopilot plays your set-up"),
        link("Settings", Screen::Settings).help("Theme, sound, controls and saved data"),
        link("How to play", Screen::Help).help("The rules and controls in brief"),
    ];
    if !world.resource::<Host>().is_page {
        others.push(Control::button("Quit", |world| {
            _ = world.write_message(AppExit::Success)
        }));
    }
    let mut rows = vec![Row::Controls(vec![setup::play_button(world), speed])];
    rows.extend(grid(
        others,
        if world.resource::<Layout>().is_wide() {
            4
        } else {
            2
        },
    ));
    Page {
        on_pause: Some(setup::play),
        ..Page::new("Snake", Frame::Title, rows)
    }
}

fn watch_autopilot(world: &mut World) {
    let mut options = Sheet::Solo.read(world);
    options.set(&AUTOPILOT, Value::Switch(true));
    session::play(
        world,
        &Setup {
            options,
            level: None,
        },
    );
}
