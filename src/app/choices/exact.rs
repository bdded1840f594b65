//! The rows under More in the set-up: exact numbers, and the rules that have no tile.

use bevy::prelude::*;

use super::binding::ChoiceBinding;
use super::pace::{set_step_ms, step_ms};
use super::{Choices, SavedSetup, choice};
use crate::app::ui::{Help, Widget};
use crate::sim::game::modes::grace::GRACE;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::modes::{OptionalRule, RULES};
use crate::sim::rules::options::{Kind, LENGTH, PRESET, SIDE, SIZE, SPEED, STEP_MS};
use crate::sim::rules::{Options, Preset};
use crate::words::options::{help, title};
use crate::words::tr;

const LONGEST_SNAKE_OFFERED: u32 = 15;

pub fn exact_rows(rows: &mut Widget, saved: SavedSetup) {
    rows.stepper(tr!("choice-width")).with(side(saved, 0));
    rows.stepper(tr!("choice-height")).with(side(saved, 1));
    rows.stepper(tr!("choice-step")).with(step(saved));
    rows.stepper(tr!("choice-length")).with(length(saved));
    for rule in RULES
        .iter()
        .filter(|rule| rule.is_offered && !has_own_control(rule))
    {
        let name = title(rule.option);
        if matches!(rule.option.kind, Kind::Switch) {
            rows.switch(name).with(saved.switch(rule));
        } else {
            rows.stepper(name).with(saved.number(rule));
        }
    }
    rows.stepper(tr!("choice-preset")).with(presets(saved));
}

/// A mode has its tile, a second chance is part of the difficulty, and a target makes a speedrun.
fn has_own_control(rule: &OptionalRule) -> bool {
    rule.picture.is_some() || [GRACE.name, TARGET.name].contains(&rule.option.name)
}

fn preset(options: &Options) -> &'static Preset {
    Preset::named(options.get(&PRESET).as_deref())
}

pub(super) fn sides(options: &Options) -> [i32; 2] {
    options.get(&SIZE).unwrap_or(preset(options).size).into()
}

/// `axis` is 0 for the board's width and 1 for its height. Large sizes come in larger steps.
fn side(saved: SavedSetup, axis: usize) -> impl Bundle {
    let offer = || {
        let small = *SIDE.start() as u32..40;
        let large = (40..=100).step_by(10);
        let largest = [128, *SIDE.end() as u32];
        small.chain(large).chain(largest).collect()
    };
    let read = move |options: &Options| sides(options)[axis] as u32;
    let set = move |options: &mut Options, cells| {
        let mut sides = sides(options);
        sides[axis] = cells as i32;
        options.set(&SIZE, sides.into());
    };
    let binding = number(saved, offer, in_cells, read, set);
    (binding, Help(help(&SIZE)))
}

fn step(saved: SavedSetup) -> impl Bundle {
    let offer = || {
        (20..200)
            .step_by(5)
            .chain((200..=1000).step_by(50))
            .collect()
    };
    let binding = number(saved, offer, in_milliseconds, step_ms, set_step_ms);
    (binding, Help(help(&STEP_MS)))
}

fn length(saved: SavedSetup) -> impl Bundle {
    let offer = || (1..=LONGEST_SNAKE_OFFERED).collect();
    let read = |options: &Options| options.get(&LENGTH).unwrap_or(preset(options).length);
    let set = |options: &mut Options, cells| options.set(&LENGTH, cells);
    let binding = number(saved, offer, in_cells, read, set);
    (binding, Help(help(&LENGTH)))
}

fn in_cells(count: u32) -> String {
    tr!("choice-cells", count = count)
}

fn in_milliseconds(count: u32) -> String {
    tr!("choice-milliseconds", count = count)
}

/// Steps through the sorted numbers of `offer`, and the number in force if that is another.
fn number(
    saved: SavedSetup,
    offer: fn() -> Vec<u32>,
    name: fn(u32) -> String,
    read: impl Fn(&Options) -> u32 + Clone + Send + Sync + 'static,
    set: impl Fn(&mut Options, u32) + Send + Sync + 'static,
) -> ChoiceBinding {
    let list = move |choices: &Choices| {
        let mut numbers = offer();
        let current = read(&saved.read(choices));
        if let Err(place) = numbers.binary_search(&current) {
            numbers.insert(place, current);
        }
        let named = numbers.into_iter().map(|number| (number, name(number)));
        (named.collect(), current)
    };
    let choose = move |choices: &mut Choices, number| {
        saved.edit(choices, |options| set(options, number));
    };
    choice(list, choose)
}

/// Choosing a preset brings its own board, speed and snake.
fn presets(saved: SavedSetup) -> impl Bundle {
    let list = move |choices: &Choices| {
        let names =
            Preset::all().map(|preset| (preset.name, tr!("choice-value", value = preset.name)));
        (names.collect(), preset(&saved.read(choices)).name)
    };
    let choose = move |choices: &mut Choices, name: &str| {
        saved.edit(choices, |options| {
            options.remove(&SIZE);
            options.remove(&STEP_MS);
            options.remove(&SPEED);
            options.remove(&LENGTH);
            options.set(&PRESET, name.into());
        });
    };
    (choice(list, choose), Help(tr!("choice-preset-help")))
}
