//! Mirrors the game in the canvas's attributes and the live region.

use bevy::prelude::*;

use super::bridge;
use crate::game::{Phase, Position, Progress, Score, Snake};
use crate::screens::{Say, Screen};
use crate::view::{Palette, Role};

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_changed::<Progress>
        .or_eager(state_changed::<Phase>)
        .or_eager(state_changed::<Screen>);
    app.add_systems(
        Last,
        (
            set_attributes.run_if(has_moved),
            speak,
            tint_page.run_if(resource_changed::<Palette>),
        ),
    );
}

fn set_attributes(
    screen: Res<State<Screen>>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    snakes: Query<(&Snake, &Score)>,
    positions: Query<&Position>,
) -> Result {
    let name = match (screen.get(), phase.get()) {
        (Screen::Game | Screen::Viewer, Phase::Ready) => "ready",
        (Screen::Game | Screen::Viewer, Phase::Playing) => "playing",
        (Screen::Game | Screen::Viewer, Phase::Paused) | (Screen::Pause, _) => "paused",
        (Screen::Game | Screen::Viewer, Phase::Over) | (Screen::Result, _) => "over",
        _ => "menu",
    };
    for (snake, score) in snakes.iter().filter(|(snake, _)| snake.index == 0) {
        bridge::mirror(
            name,
            progress.step,
            score.points,
            &positions.get(snake.head())?.to_string(),
        );
    }
    Ok(())
}

fn speak(mut said: MessageReader<Say>) {
    let (mut parts, mut focus) = (Vec::new(), None);
    for said in said.read() {
        match said {
            Say::News(news) => parts.push(news.as_str()),
            Say::Focus(control) => focus = Some(control.as_str()),
        }
    }
    parts.extend(focus);
    if !parts.is_empty() {
        bridge::say(&parts.join(" "));
    }
}

fn tint_page(palette: Res<Palette>) {
    bridge::set_backdrop(&palette.colour(Role::Backdrop).to_srgba().to_hex());
}
