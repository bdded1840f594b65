//! Snakes, runs, devices and crashes in a player's words.

use crate::app::controls::Device;
use crate::app::environment::Environment;
use crate::app::settings::{Binding, Command, Keys, Settings, Steering};
use crate::sim::game::Obstacle;
use crate::sim::replay::Replay;
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Rules, Steerer};
use crate::sim::setup::daily::{DAY_MS, day_of};
use crate::words::rules::rules_label;
use crate::words::time::{date, exact_time};

/// Its number among the snakes that are steered alike, unless it is the only one.
fn number(rules: &Rules, snake: usize) -> Option<usize> {
    let alike = |steerers: &[Steerer]| {
        steerers
            .iter()
            .filter(|it| **it == rules.steerers[snake])
            .count()
    };
    (alike(&rules.steerers) > 1).then(|| alike(&rules.steerers[..=snake]))
}

/// Whether it belongs to the one person who plays here.
pub fn is_yours(rules: &Rules, snake: usize) -> bool {
    rules.people().eq([snake])
}

pub fn snake_name(rules: &Rules, snake: usize) -> String {
    let kind = match rules.steerers[snake] {
        _ if let Some(name) = rules.guest(snake) => return name.into(),
        _ if is_yours(rules, snake) => return "You".into(),
        Steerer::Autopilot => "Autopilot",
        Steerer::Person => "Player",
        Steerer::Bot => "Bot",
        Steerer::Rival(_) => "Rival",
    };
    number(rules, snake).map_or(kind.into(), |number| format!("{kind} {number}"))
}

pub fn short_name(rules: &Rules, snake: usize) -> String {
    let name = snake_name(rules, snake);
    match number(rules, snake) {
        _ if rules.guest(snake).is_some() || is_yours(rules, snake) => shortened(&name, 8),
        Some(number) => format!("{}{number}", &name[..1]),
        None => name,
    }
}

/// Its rules, its day if it is a daily challenge, who played it and how it ended.
pub fn describe_run(replay: &Replay, environment: &Environment) -> String {
    let Replay {
        rules, claim, seed, ..
    } = replay;
    let day = day_of(rules, *seed, environment.now_ms())
        .map(|day| format!("Daily {}", date(day * DAY_MS)));
    let scores: Vec<String> = claim
        .scores
        .iter()
        .take(rules.steerers.len())
        .map(u32::to_string)
        .collect();
    let end = format!(
        "Final score {} in {}",
        scores.join(" : "),
        exact_time(claim.time_ms)
    );
    let pilot = match rules.steerers[0] {
        Steerer::Autopilot => Some("Played by the autopilot".into()),
        Steerer::Rival(_) => Some("Played by the computer".into()),
        Steerer::Person | Steerer::Bot => None,
    };
    Vec::from_iter(
        day.into_iter()
            .chain([rules_label(&rules), end])
            .chain(pilot),
    )
    .join(" · ")
}

/// What a snake did, in words that follow its name.
pub fn crash(obstacle: Obstacle, is_yours: bool) -> String {
    match obstacle {
        Obstacle::Edge => "hit the edge".into(),
        Obstacle::Solid(name) => format!("hit {name}"),
        Obstacle::Itself if is_yours => "ran into yourself".into(),
        Obstacle::Itself => "ran into itself".into(),
        Obstacle::OtherSnake => "ran into another snake".into(),
        Obstacle::GaveUp => "dropped out".into(),
        Obstacle::Blast => "got caught in a blast".into(),
        Obstacle::HeadOn => "crashed head-on".into(),
    }
}

pub fn device_name(device: Device, keys: &Keys) -> String {
    match device {
        Device::KeySet(set) => keys.set_label(set),
        Device::Keyboard => "Keyboard".into(),
        Device::Gamepad(_) => "Gamepad".into(),
        Device::Mouse => "Mouse".into(),
        Device::Touch => "Touch".into(),
    }
}

/// With that device: a call to start, how to steer, and what pauses.
pub fn controls(device: Device, settings: &Settings) -> (&'static str, String, String) {
    let keys = &settings.keys;
    let pause_key = keys.label(Binding::Command(Command::Pause));
    let is_pointer = matches!(device, Device::Touch | Device::Mouse);
    let (call, steer, pause) = match (device, settings.on_screen_pad) {
        _ if is_pointer && settings.steering == Steering::Pointing => (
            "Tap where to go",
            "Tap a cell, and the snake goes there",
            "The top button",
        ),
        _ if is_pointer && settings.steering == Steering::TwoButtons => (
            "Tap to start",
            "Tap the left or the right side to turn that way",
            "The top button",
        ),
        (Device::Gamepad(_), _) if settings.steering == Steering::TwoButtons => (
            "Push a direction to start",
            "Left and right turn the snake that way",
            "Start",
        ),
        _ if settings.steering == Steering::TwoButtons => (
            "Press a direction to start",
            "Left and right turn the snake that way",
            &*pause_key,
        ),
        (Device::Touch, true) => (
            "Tap an arrow to start",
            "Tap the arrows, or swipe, to turn",
            "The top button",
        ),
        (Device::Touch, false) => ("Swipe to start", "Swipe anywhere to turn", "The top button"),
        (Device::Gamepad(_), _) => (
            "Push a direction to start",
            "Steer with the d-pad or stick",
            "Start",
        ),
        (device, has_pad) => {
            let [first, second, third] = [0, 1, 2].map(|set| keys.set_label(set));
            let sets = format!("{first}, {second} or {third}");
            let (call, steer) = match (device, has_pad) {
                (Device::Mouse, true) => (
                    "Click an arrow to start",
                    format!("Click the arrows, or use {sets}"),
                ),
                (Device::Mouse, false) => (
                    "Press a direction or drag to start",
                    format!("Drag the mouse, or use {sets}"),
                ),
                _ => ("Press a direction to start", sets),
            };
            return (call, steer, pause_key);
        }
    };
    (call, steer.into(), pause.into())
}

/// A headline, and a line to go under it.
pub(super) fn how_to_start(device: Device, settings: &Settings) -> (&'static str, String) {
    match (controls(device, settings), device) {
        ((call, steer, _), Device::Touch) => (call, steer),
        ((call, steer, pause), _) => (call, format!("{steer} · {pause} pauses")),
    }
}
