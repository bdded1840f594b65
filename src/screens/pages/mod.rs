//! The screens, each a function from the world to a `Page`.

mod help;
pub(super) mod keys;
mod levels;
mod option_controls;
mod pause;
mod replay_buttons;
mod result;
mod scores;
mod settings;
mod setup;
mod title;
mod versus;
mod viewer;
pub(super) mod words;

use bevy::prelude::*;

use super::Screen;
use super::flow::navigation;
use super::widgets::{Control, Page, Row};

pub(super) fn of_screen(world: &World) -> Option<Page> {
    Some(match navigation::screen(world) {
        Screen::Game => return None,
        Screen::Title => title::page(world),
        Screen::Setup => setup::page(world),
        Screen::Versus => versus::page(world),
        Screen::Levels => levels::page(world),
        Screen::Pause => pause::page(world),
        Screen::Result => result::page(world),
        Screen::Settings => settings::page(world),
        Screen::Keys => keys::page(world),
        Screen::Help => help::page(world),
        Screen::Scores => scores::page(world),
        Screen::Run => scores::run_page(world),
        Screen::Viewer => viewer::page(world),
    })
}

/// A button that leads to another screen.
fn link(label: &str, screen: Screen) -> Control {
    Control::button(label, move |world| navigation::enter(world, screen))
}

fn grid(controls: impl IntoIterator<Item = Control>, columns: usize) -> Vec<Row> {
    let mut controls = controls.into_iter().peekable();
    std::iter::from_fn(|| {
        controls.peek()?;
        Some(Row::Controls(controls.by_ref().take(columns).collect()))
    })
    .collect()
}
