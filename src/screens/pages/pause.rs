//! The pause screen.

use bevy::prelude::*;

use super::link;
use crate::game::Game;
use crate::screens::Screen;
use crate::screens::flow::{clock, session};
use crate::screens::widgets::{Control, Frame, Look, Page, Row};

pub(super) fn page(world: &World) -> Page {
    let rows = vec![
        Row::Note(world.resource::<Game>().label()),
        Control::new("Resume", Look::Primary, clock::resume).into(),
        Row::Controls(vec![
            Control::button("Restart", session::restart),
            link("Settings", Screen::Settings),
        ]),
        Row::Controls(vec![
            link("How to play", Screen::Help),
            Control::button("Main menu", session::title),
        ]),
    ];
    Page {
        on_back: clock::resume,
        on_pause: Some(clock::resume),
        on_restart: Some(session::restart),
        ..Page::new("Paused", Frame::Panel(360.0), rows)
    }
}
