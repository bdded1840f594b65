//! Keeps the page around the canvas in step with the game: its attributes, what a screen reader
//! speaks, and what Tab, Back and the wheel do.

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::bridge;
use crate::app::controls::IsTyping;
use crate::app::environment::Environment;
use crate::app::language::Speech;
use crate::app::states::{Menu, Phase};
use crate::app::store::{Friends, OwnLevels, Records};
use crate::app::ui::{FocusOrder, Intercepting, Say, Scroller};
use crate::app::view::{Palette, Role};
use crate::sim::game::{Move, Position, Progress, Score, Snake};

pub(super) fn plugin(app: &mut App) {
    // `or_eager` asks both conditions every time, so that neither reports an old change later.
    let game_has_changed = resource_changed::<Progress>
        .or_eager(state_changed::<Phase>)
        .or_eager(state_changed::<Menu>);
    let data_has_changed = resource_changed::<Records>
        .or_eager(resource_changed::<OwnLevels>)
        .or_eager(resource_changed::<Friends>);
    let look_has_changed = resource_changed::<Palette>.or_eager(resource_changed::<Speech>);
    app.add_systems(
        Last,
        (
            set_attributes.run_if(game_has_changed),
            speak,
            count_tab_stops,
            describe_menu,
            describe_typing.run_if(resource_changed::<IsTyping>),
            ask_to_keep_data.run_if(data_has_changed),
            dress_page.run_if(look_has_changed),
        ),
    );
}

/// Sets the canvas's `data-` attributes, which `docs/page.md` promises to those who embed the game.
fn set_attributes(
    menu: Res<State<Menu>>,
    phase: Res<State<Phase>>,
    progress: Res<Progress>,
    snakes: Query<(&Snake, &Score, &Move)>,
    positions: Query<&Position>,
) -> Result {
    let phase = phase_attribute(*menu.get(), *phase.get(), progress.step);
    if snakes.is_empty() {
        bridge::mirror(phase, 0, 0, "0,0");
    }
    for (snake, score, last_move) in &snakes {
        if snake.index == 0 {
            let head = match snake.body.front() {
                Some(head) => positions.get(*head)?.0,
                None => last_move.from,
            };
            bridge::mirror(phase, progress.step, score.points, &head.to_string());
        }
    }
    Ok(())
}

/// The value of `data-phase`.
fn phase_attribute(menu: Menu, phase: Phase, step: u32) -> &'static str {
    match menu {
        Menu::None | Menu::Viewer => match phase {
            Phase::Ready => "ready",
            Phase::Countdown if menu == Menu::None && step == 0 => "ready",
            Phase::Countdown | Phase::Paused => "paused",
            Phase::Playing => "playing",
            Phase::Over => "over",
        },
        Menu::Pause => "paused",
        Menu::Result => "over",
        _ => "menu",
    }
}

/// Speaks this frame's news, and then the control that ended up with the focus.
fn speak(mut messages: MessageReader<Say>) {
    let mut sentences = Vec::new();
    let mut focused_control = None;
    for message in messages.read() {
        match message {
            Say::News(news) => sentences.push(news.as_str()),
            Say::Focus(control) => focused_control = Some(control.as_str()),
        }
    }
    if let Some(control) = focused_control {
        sentences.push(control);
    }
    if !sentences.is_empty() {
        bridge::say(&sentences.join(" "));
    }
}

/// The page must decide at once whether Tab moves the highlight or leaves the game, so it is told
/// ahead how many controls there are to move to.
fn count_tab_stops(
    order: Res<FocusOrder>,
    focus: Res<InputFocus>,
    interceptors: Query<(), With<Intercepting>>,
) {
    if !interceptors.is_empty() {
        // The game is waiting for a key to bind, and Tab may be that key.
        bridge::set_tab_stops(usize::MAX, usize::MAX);
    } else if let Some(place) = order.place(&focus) {
        bridge::set_tab_stops(place, order.controls.len() - 1 - place);
    } else {
        bridge::set_tab_stops(0, 0);
    }
}

/// Back leaves the page only from the title, and the game takes the wheel only if a menu scrolls.
fn describe_menu(menu: Res<State<Menu>>, scrollers: Query<&ComputedNode, With<Scroller>>) {
    bridge::set_at_title(*menu == Menu::Title);
    bridge::set_scrollable(scrollers.iter().any(overflows));
}

/// A touch screen types in the page's dialog instead, which `Request::AskText` opens.
fn describe_typing(is_typing: Res<IsTyping>, environment: Res<Environment>) {
    bridge::set_typing(is_typing.0 && !environment.is_touch);
    if !is_typing.0 {
        bridge::stop_asking();
    }
}

/// The extra pixel allows for rounding.
fn overflows(node: &ComputedNode) -> bool {
    node.content_size.y > node.size.y + 1.0
}

/// Some browsers ask the player before they promise to keep data, so this waits until there is any.
fn ask_to_keep_data(records: Res<Records>, levels: Res<OwnLevels>, friends: Res<Friends>) {
    if !records.tables.is_empty() || !levels.0.is_empty() || !friends.is_empty() {
        bridge::ask_to_keep_data();
    }
}

/// The page takes its colour and its language from the game.
fn dress_page(palette: Res<Palette>, speech: Res<Speech>) {
    bridge::set_page_language(speech.language().tag);
    let backdrop = palette.colour(Role::Ground);
    bridge::set_backdrop(&backdrop.to_srgba().to_hex());
}
