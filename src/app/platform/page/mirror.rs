//! Mirrors the game in the canvas's attributes and the live region.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::bridge;
use crate::app::states::{Menu, Phase};
use crate::app::store::{OwnLevels, Records};
use crate::app::ui::{FocusOrder, Intercepting, Say, Scroller};
use crate::app::view::{Palette, Role};
use crate::sim::game::{Position, Progress, Score, Snake};

pub(super) fn plugin(app: &mut App) {
    let has_moved = resource_changed::<Progress>
        .or_eager(state_changed::<Phase>)
        .or_eager(state_changed::<Menu>);
    app.add_systems(
        Last,
        (
            set_attributes.run_if(has_moved),
            speak,
            count_tab_stops,
            tell_of_menu,
            keep_scores.run_if(resource_changed::<Records>.or_eager(resource_changed::<OwnLevels>)),
            tint_page.run_if(resource_changed::<Palette>),
        ),
    );
}

fn set_attributes(
    menu: Res<State<Menu>>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    snakes: Query<(&Snake, &Score)>,
    positions: Query<&Position>,
) -> Result {
    let name = match (menu.get(), phase.get()) {
        (Menu::None, Phase::Countdown) if progress.step == 0 => "ready",
        (Menu::None | Menu::Viewer, Phase::Ready) => "ready",
        (Menu::None | Menu::Viewer, Phase::Playing) => "playing",
        (Menu::None | Menu::Viewer, Phase::Over) | (Menu::Result, _) => "over",
        (Menu::None | Menu::Viewer | Menu::Pause, _) => "paused",
        _ => "menu",
    };
    if snakes.is_empty() {
        bridge::mirror(name, 0, 0, "0,0");
    }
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

/// The page must decide at once whether Tab moves the highlight or leaves the game.
fn count_tab_stops(
    order: Res<FocusOrder>,
    focus: Res<InputFocus>,
    waiting: Query<(), With<Intercepting>>,
) {
    let (before, after) = match order.place(&focus) {
        _ if !waiting.is_empty() => (usize::MAX, usize::MAX),
        Some(place) => (place, order.controls.len() - 1 - place),
        None => (0, 0),
    };
    bridge::set_tab_stops(before, after);
}

fn tell_of_menu(menu: Res<State<Menu>>, nodes: Query<&ComputedNode, With<Scroller>>) {
    bridge::set_at_title(*menu == Menu::Title);
    bridge::set_scrollable(
        nodes
            .iter()
            .any(|node| node.content_size.y > node.size.y + 1.0),
    );
}

fn keep_scores(records: Res<Records>, levels: Res<OwnLevels>) {
    if !records.tables.is_empty() || !levels.0.is_empty() {
        bridge::ask_to_keep_data();
    }
}

fn tint_page(palette: Res<Palette>) {
    bridge::set_backdrop(&palette.colour(Role::Backdrop).to_srgba().to_hex());
}
