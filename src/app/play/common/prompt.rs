//! The card over a game that has not begun: how to start it, or the countdown.

use bevy::prelude::*;

use super::words::{device_name, how_to_start, snake_name};
use super::{Attempt, Floating};
use crate::app::settings::Settings;
use crate::app::states::{Menu, Phase};
use crate::app::ui::{Caption, Fill, LastDevice, Say, Shows, Ui, ValueText, centred, text};
use crate::app::view::Role;
use crate::sim::game::Progress;
use crate::sim::game::modes::modes;
use crate::sim::game::modes::target::TARGET;
use crate::words;
use crate::words::text::counted;

const MOST_MODES_TAUGHT: usize = 2;

pub(super) fn plugin(app: &mut App) {
    let instruct = instruct.run_if(in_state(Phase::Ready));
    app.add_systems(OnEnter(Phase::Ready), spawn_prompt)
        .add_systems(OnEnter(Phase::Countdown), spawn_prompt)
        .add_systems(Update, (instruct, show_prompt).chain().in_set(Ui::Describe));
}

/// Its `Caption` is the headline, and its `ValueText` the lines under that.
#[derive(Component)]
#[require(Caption, Floating, Name::new("Prompt"), GlobalZIndex(1))]
pub struct Prompt;

fn spawn_prompt(phase: Res<State<Phase>>, mut commands: Commands) {
    let is_ready = *phase == Phase::Ready;
    let node = Node {
        position_type: PositionType::Absolute,
        padding: UiRect::axes(px(18), px(8)),
        ..centred(FlexDirection::Column, 2.0)
    };
    let headline = (
        Shows::Caption,
        text("", if is_ready { 20.0 } else { 44.0 }, Role::Text),
    );
    let mut card = commands.spawn((
        Prompt,
        DespawnOnExit(**phase),
        Fill(Role::Panel, 16.0),
        node,
        children![headline],
    ));
    if is_ready {
        card.with_child((Shows::ValueText, text("", 14.0, Role::Dim)));
    }
}

fn instruct(
    prompt: Single<(&mut Caption, &mut ValueText), With<Prompt>>,
    attempt: Single<&Attempt>,
    (device, settings, progress): (Res<LastDevice>, Res<Settings>, Res<Progress>),
) {
    let Attempt {
        rules, seats, goal, ..
    } = *attempt;
    let (headline, how) = how_to_start(device.0, &settings);
    let headline = if progress.step > 0 {
        headline.replace("start", "go on")
    } else {
        headline.into()
    };
    let name = rules.level().map(|level| match &level.author {
        Some(author) => format!("{}, by {author}", level.name),
        None => level.name.clone(),
    });
    let target = rules
        .options
        .get(&TARGET)
        .map(|target| format!("Eat {}", counted(target, "apple")));
    let parts = goal.clone().or(name).into_iter().chain(target);
    let mut lines = Vec::from_iter(parts.reduce(|goal, target| format!("{goal} · {target}")));
    // More than a few would only be in the way; How to play has them all.
    let taught: Vec<_> = modes().filter(|mode| mode.is_in(&rules.options)).collect();
    if taught.len() <= MOST_MODES_TAUGHT {
        lines.extend(
            taught
                .iter()
                .map(|mode| words::options::help(mode.option).to_owned()),
        );
    }
    if seats.are_shared() {
        lines.extend(seats.0.iter().map(|(snake, device)| {
            let device = device.map(|device| device_name(device, &settings.keys));
            format!(
                "{}: {}",
                snake_name(rules, *snake),
                device.as_deref().unwrap_or("steer to join")
            )
        }));
        lines.extend(
            seats
                .is_waiting()
                .then(|| "Enter shares out the keyboard".into()),
        );
    } else {
        lines.push(how);
    }
    let (mut caption, mut value) = prompt.into_inner();
    caption.set_if_neq(Caption(
        if seats.is_waiting() {
            "Who is playing?"
        } else {
            &headline
        }
        .into(),
    ));
    value.set_if_neq(ValueText(lines.join("\n")));
}

fn show_prompt(
    prompt: Single<(Ref<Caption>, Ref<ValueText>, &mut Node), With<Prompt>>,
    menu: Res<State<Menu>>,
    mut say: MessageWriter<Say>,
) {
    let (caption, value, node) = prompt.into_inner();
    let is_shown = *menu == Menu::None;
    node.map_unchanged(|node| &mut node.display)
        .set_if_neq(if is_shown {
            Display::Flex
        } else {
            Display::None
        });
    if is_shown && (caption.is_changed() || value.is_changed() || menu.is_changed()) {
        let lines: Vec<&str> = [caption.0.as_str()]
            .into_iter()
            .chain(value.0.lines())
            .collect();
        say.write(Say::News(lines.join(". ")));
    }
}
