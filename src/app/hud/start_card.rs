//! The card over a game that has not begun, which has one line and a picture or a film.

use bevy::prelude::*;

use super::card_fit::{ControlsPicture, Fit, Headline, LINE_SIZE, ModeFilm, SIDE_PADDING};
use super::floating::Floating;
use crate::app::controls::Device;
use crate::app::session::Attempt;
use crate::app::settings::Settings;
use crate::app::states::{Menu, Phase};
use crate::app::steering::{ControlWords, Seats, SteeringHint, controller_name};
use crate::app::ui::{
    Caption, Fill, LastDevice, Layout, Say, Shows, Ui, ValueText, Widget, centred, set_displayed,
};
use crate::app::view::Role;
use crate::net::protocol::ROUNDS_TO_WIN;
use crate::sim::game::Progress;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::Rules;
use crate::sim::rules::text::shortened;
use crate::words::names::level_name;
use crate::words::snakes::snake_name;
use crate::words::text::labelled;
use crate::words::{self, tr};

const MOST_NAME_CHARS: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ready), spawn_start_card);
    let systems = (
        word_start_card.run_if(in_state(Phase::Ready)),
        show_pictures,
        show_prompt,
    );
    app.add_systems(Update, systems.chain().in_set(Ui::Describe));
}

/// Marks the card. Its `Caption` is the line that it shows. Its `ValueText` has more lines for a
/// screen reader, which say what others see in the pictures, on the board and above it.
#[derive(Component)]
#[require(Caption, Floating, Name::new("Prompt"), GlobalZIndex(1))]
pub struct Prompt;

/// Marks the row of pictures at the top of the start card.
#[derive(Component)]
pub struct StartPictures;

fn spawn_start_card(mut commands: Commands) {
    let mut card = prompt_card(&mut commands, Phase::Ready).with(Fit::Floating);
    let mut pictures = card.child((StartPictures, centred(FlexDirection::Row, 32.0)));
    pictures.child((ControlsPicture, SteeringHint::default()));
    card.text("", LINE_SIZE, Role::Text)
        .with((Headline, Shows::Caption));
}

/// No one picture of the controls would suit several players.
fn show_pictures(mut node: Single<&mut Node, With<StartPictures>>, seats: Single<&Seats>) {
    set_displayed(&mut node, !seats.are_shared());
}

pub(super) fn prompt_card<'a>(commands: &'a mut Commands, phase: Phase) -> Widget<'a> {
    let node = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::axes(px(SIDE_PADDING), px(8)),
        ..centred(FlexDirection::Column, 2.0)
    };
    let card = (Prompt, DespawnOnExit(phase), Fill(Role::Panel, 16.0), node);
    Widget::root(commands, card)
}

pub(super) fn word_start_card(
    prompt: Single<(&mut Caption, &mut ValueText), With<Prompt>>,
    attempt: Single<&Attempt>,
    seats: Single<&Seats>,
    film: Option<Single<&ModeFilm>>,
    device: Res<LastDevice>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    layout: Res<Layout>,
) {
    let controls = ControlWords::new(device.0, &settings);
    // The lines are listed with the most pressing one first, and only that one is shown.
    let mut lines = Vec::new();
    if seats.is_waiting() {
        lines.extend(calls_to_join(&attempt.rules, &seats, device.0));
    }
    if progress.step > 0 {
        lines.push(controls.call_to_go_on);
    }
    lines.extend(film.map(|film| words::options::help(film.0.option)));
    lines.extend(attempt.race.as_ref().map(ToString::to_string));
    lines.extend(goal_line(&attempt));
    if progress.step == 0 && !seats.is_waiting() {
        lines.push(controls.call_to_start);
    }
    lines.extend(attempt.prize.as_ref().map(ToString::to_string));
    if seats.are_shared() {
        lines.extend(seat_lines(&attempt.rules, &seats, &settings, &layout));
    } else if device.0 == Device::Touch {
        lines.push(controls.steering);
    } else {
        let pausing = tr!("start-key-pauses", key = controls.pause);
        lines.push(format!("{} · {pausing}", controls.steering));
    }

    let (mut caption, mut value) = prompt.into_inner();
    caption.set_if_neq(Caption(lines.remove(0)));
    value.set_if_neq(ValueText(lines.join("\n")));
}

/// What is being played, and what it takes to win.
fn goal_line(attempt: &Attempt) -> Option<String> {
    let mut parts = Vec::new();
    if let Some(goal) = &attempt.goal {
        parts.push(goal.to_string());
    } else if attempt.rules.is_versus() {
        parts.push(tr!("start-first-to-win", count = ROUNDS_TO_WIN));
    } else if let Some(level) = attempt.rules.level() {
        let mut words = shortened(&level_name(&level.name), MOST_NAME_CHARS);
        if let Some(author) = &level.author {
            let author = shortened(author, MOST_NAME_CHARS);
            words = tr!("start-level-by", level = words, author = author);
        }
        parts.push(words);
    }
    if let Some(target) = attempt.rules.options.get(&TARGET) {
        parts.push(tr!("start-eat", count = target));
    }
    if parts.is_empty() {
        return None;
    }
    Some(parts.join(" · "))
}

/// A line for each person who has joined, which says what they steer with.
fn seat_lines(rules: &Rules, seats: &Seats, settings: &Settings, layout: &Layout) -> Vec<String> {
    let mut lines = Vec::new();
    for seat in &seats.0 {
        if let Some(controller) = seat.controller {
            let controller = controller_name(controller, &settings.keys, layout);
            lines.push(labelled(&snake_name(rules, seat.snake), &controller));
        }
    }
    lines
}

/// A call to each person who has yet to join, and how they share the one device that is in use.
fn calls_to_join(rules: &Rules, seats: &Seats, device: Device) -> Vec<String> {
    let mut lines = Vec::new();
    for seat in &seats.0 {
        if seat.controller.is_none() {
            let name = snake_name(rules, seat.snake);
            lines.push(tr!("start-steer-to-join", name = name));
        }
    }
    // On a touch screen, nobody can join without knowing where.
    match device {
        Device::Touch if seats.0.len() == 2 => lines.insert(0, tr!("start-share-halves")),
        Device::Touch => lines.insert(0, tr!("start-share-corners")),
        _ => lines.push(tr!("start-share-keyboard")),
    }
    lines
}

/// Hides the card under a menu, and tells a screen reader what the card says.
fn show_prompt(
    prompt: Single<(Ref<Caption>, Ref<ValueText>, &mut Node), With<Prompt>>,
    menu: Res<State<Menu>>,
    mut say: MessageWriter<Say>,
) {
    let (caption, value, mut node) = prompt.into_inner();
    let is_shown = *menu == Menu::None;
    set_displayed(&mut node, is_shown);
    let is_news = caption.is_changed() || value.is_changed() || menu.is_changed();
    if is_shown && is_news {
        let mut sentences = vec![caption.0.as_str()];
        sentences.extend(value.0.lines());
        say.write(Say::News(sentences.join(". ")));
    }
}
