//! Snakes, runs, devices and crashes in a player's words.

use super::Controller;
use crate::app::controls::Device;
use crate::app::environment::Environment;
use crate::app::settings::{Binding, Command, Keys, Settings, Steering};
use crate::app::ui::Layout;
use crate::sim::game::Obstacle;
use crate::sim::game::modes::target::TARGET;
use crate::sim::replay::Replay;
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Rules, Steerer};
use crate::sim::setup::daily::{DAY_MS, day_of};
use crate::words::summary::RulesSummary;
use crate::words::time::{date, run_time};

/// The most letters of a name that the score display has room for.
const SHORT_NAME_CHARS: usize = 8;

/// Whether a snake belongs to the one person who plays at this computer.
pub fn is_yours(rules: &Rules, snake: usize) -> bool {
    rules.people().eq([snake])
}

/// A name such as "You", "Rival 2", or what an online player calls themselves.
pub fn snake_name(rules: &Rules, snake: usize) -> String {
    if let Some(name) = rules.guest(snake) {
        return name.into();
    }
    if is_yours(rules, snake) {
        return "You".into();
    }
    let kind = match rules.steerers[snake] {
        Steerer::Autopilot => "Autopilot",
        Steerer::Person => "Player",
        Steerer::Bot => "Bot",
        Steerer::Rival(_) => "Rival",
    };
    match number_among_alike(rules, snake) {
        Some(number) => format!("{kind} {number}"),
        None => kind.into(),
    }
}

/// A snake's name for the score display, such as "R2".
pub fn short_name(rules: &Rules, snake: usize) -> String {
    let name = snake_name(rules, snake);
    if rules.guest(snake).is_some() || is_yours(rules, snake) {
        return shortened(&name, SHORT_NAME_CHARS);
    }
    match number_among_alike(rules, snake) {
        Some(number) => format!("{}{number}", &name[..1]),
        None => name,
    }
}

/// A snake's number among those that are steered alike, counted from 1. The only one has none.
fn number_among_alike(rules: &Rules, snake: usize) -> Option<usize> {
    let steerer = rules.steerers[snake];
    let count_alike = |steerers: &[Steerer]| {
        let alike = steerers.iter().filter(|other| **other == steerer);
        alike.count()
    };
    if count_alike(&rules.steerers) == 1 {
        return None;
    }
    Some(count_alike(&rules.steerers[..=snake]))
}

/// Whether time is what counts. Everyone who reaches a target has the same score.
pub fn is_against_clock(rules: &Rules) -> bool {
    rules.options.get(&TARGET).is_some()
}

/// A run's day if it is a daily challenge, its rules, how it ended and who played it.
pub fn describe_run(replay: &Replay, environment: &Environment) -> String {
    let rules = &replay.rules;
    let mut parts = Vec::new();
    if let Some(day) = day_of(rules, replay.seed, environment.now_ms()) {
        parts.push(format!("Daily {}", date(day * DAY_MS)));
    }
    parts.push(RulesSummary::of(rules).to_string());

    let scores = replay.claim.scores.iter().take(rules.steerers.len());
    let scores: Vec<String> = scores.map(u32::to_string).collect();
    let time = run_time(replay.claim.time_ms, is_against_clock(rules));
    parts.push(format!("Final score {} in {time}", scores.join(" : ")));

    match rules.steerers[0] {
        Steerer::Autopilot => parts.push("Played by the autopilot".into()),
        Steerer::Rival(_) => parts.push("Played by the computer".into()),
        Steerer::Person | Steerer::Bot => {}
    }
    parts.join(" · ")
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

/// What someone steers with, such as "WASD" or "Left half".
pub fn controller_name(controller: Controller, keys: &Keys, layout: &Layout) -> String {
    match controller {
        Controller::Zone(zone) => zone.name(layout.safe).into(),
        Controller::Device(Device::KeySet(set)) => keys.set_label(set),
        Controller::Device(Device::Keyboard) => "Keyboard".into(),
        Controller::Device(Device::Gamepad(_)) => "Gamepad".into(),
        Controller::Device(Device::Mouse) => "Mouse".into(),
        Controller::Device(Device::Touch) => "Touch".into(),
    }
}

/// How the game is played with one device.
pub struct ControlWords {
    pub call_to_start: &'static str,
    /// What stands in place of `call_to_start` when a run is continued.
    pub call_to_go_on: &'static str,
    pub steering: String,
    /// The key or the button that pauses.
    pub pause: String,
}

impl ControlWords {
    pub fn new(device: Device, settings: &Settings) -> Self {
        let [call_to_start, call_to_go_on] = calls_to_begin(device, settings);
        Self {
            call_to_start,
            call_to_go_on,
            steering: how_to_steer(device, settings),
            pause: what_pauses(device, settings),
        }
    }
}

/// The call to start, and the call to go on.
fn calls_to_begin(device: Device, settings: &Settings) -> [&'static str; 2] {
    let has_pad = settings.on_screen_pad;
    match (device, settings.steering) {
        (Device::Touch | Device::Mouse, Steering::Pointing) => ["Tap where to go"; 2],
        (Device::Touch | Device::Mouse, Steering::TwoButtons) => ["Tap to start", "Tap to go on"],
        (Device::Touch, _) if has_pad => ["Tap an arrow to start", "Tap an arrow to go on"],
        (Device::Touch, _) => ["Swipe to start", "Swipe to go on"],
        (Device::Mouse, _) if has_pad => ["Click an arrow to start", "Click an arrow to go on"],
        (Device::Mouse, _) => [
            "Press a direction or drag to start",
            "Press a direction or drag to go on",
        ],
        (Device::Gamepad(_), _) => ["Push a direction to start", "Push a direction to go on"],
        _ => ["Press a direction to start", "Press a direction to go on"],
    }
}

fn how_to_steer(device: Device, settings: &Settings) -> String {
    let has_pad = settings.on_screen_pad;
    let [first, second, third] = [0, 1, 2].map(|set| settings.keys.set_label(set));
    let key_sets = format!("{first}, {second} or {third}");
    match (device, settings.steering) {
        (Device::Touch | Device::Mouse, Steering::Pointing) => {
            "Tap a cell, and the snake goes there".into()
        }
        (Device::Touch | Device::Mouse, Steering::TwoButtons) => {
            "Tap the left or the right side to turn that way".into()
        }
        (_, Steering::TwoButtons) => "Left and right turn the snake that way".into(),
        (Device::Touch, _) if has_pad => "Tap the arrows, or swipe, to turn".into(),
        (Device::Touch, _) => "Swipe anywhere to turn".into(),
        (Device::Mouse, _) if has_pad => format!("Click the arrows, or use {key_sets}"),
        (Device::Mouse, _) => format!("Drag the mouse, or use {key_sets}"),
        (Device::Gamepad(_), _) => "Steer with the d-pad or stick".into(),
        _ => key_sets,
    }
}

fn what_pauses(device: Device, settings: &Settings) -> String {
    match (device, settings.steering) {
        (Device::Gamepad(_), _) => "Start".into(),
        (Device::Touch, _) | (Device::Mouse, Steering::Pointing | Steering::TwoButtons) => {
            "The top button".into()
        }
        _ => settings.keys.label(Binding::Command(Command::Pause)),
    }
}
