//! How to play, in brief.

use bevy::prelude::*;

use super::words::steering_keys;
use crate::screens::widgets::{Page, Row};
use crate::settings::{Binding, Command, Settings};

pub(super) fn page(world: &World) -> Page {
    let keys = &world.resource::<Settings>().keys;
    let [pause, restart, mute, fullscreen] =
        Command::ALL.map(|command| keys.label(Binding::Command(command)));
    let rows = [
        (
            "apple",
            "Eat apples to score and grow. Fill the board, or reach the target, to win.".into(),
        ),
        (
            "wall",
            "The edge, walls and any snake's body end the game. A dotted edge wraps round.".into(),
        ),
        (
            "icon-arrow",
            format!(
                "{}, a gamepad or a swipe steers. Up to three quick turns are remembered.",
                steering_keys(keys)
            ),
        ),
        (
            "portal",
            "A portal leads to its twin: the one with as many dots.".into(),
        ),
        (
            "bonus",
            "A golden apple is worth more the sooner you reach it.".into(),
        ),
        (
            "icon-pause",
            format!(
                "{pause} or Esc pauses, {restart} restarts from there, {mute} mutes, {fullscreen} fills the screen."
            ),
        ),
    ];
    Page::panel(
        "How to play",
        720.0,
        rows.map(|(icon, text)| Row::Legend(icon.into(), text))
            .into(),
        [],
    )
}
