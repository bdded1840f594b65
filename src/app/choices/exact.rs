//! The rows under More: exact numbers, and the rules that are no modes.

use bevy::prelude::*;

use super::{Choices, SavedSetup, choice};
use crate::app::ui::{Help, stepper, switch};
use crate::sim::game::modes::RULES;
use crate::sim::rules::options::{Kind, LENGTH, PRESET, SIDE, SIZE, SPEED, STEP_MS};
use crate::sim::rules::{Options, Preset};
use crate::sim::setup::step_time;
use crate::words;

pub fn size_rows(saved: SavedSetup, rows: &mut ChildSpawner) {
    let size =
        |options: &Options| <[i32; 2]>::from(options.get(&SIZE).unwrap_or(preset(options).size));
    for (axis, name) in ["Width", "Height"].into_iter().enumerate() {
        let sides = (*SIDE.start() as u32..40)
            .chain((40..=100).step_by(10))
            .chain([128, *SIDE.end() as u32]);
        let set = move |options: &mut Options, side| {
            let mut sides = size(options);
            sides[axis] = side as i32;
            options.set(&SIZE, sides.into());
        };
        let dial = number(
            saved,
            sides.collect(),
            "cells",
            move |options| size(options)[axis] as u32,
            set,
        );
        rows.spawn((stepper(name), dial, Help::new(words::options::help(&SIZE))));
    }
}

pub fn exact_rows(saved: SavedSetup, rows: &mut ChildSpawner) {
    size_rows(saved, rows);
    let steps = (20..200)
        .step_by(5)
        .chain((200..=1000).step_by(50))
        .collect();
    let set_step = |options: &mut Options, ms| {
        options.remove(&SPEED);
        options.set(&STEP_MS, ms);
    };
    let step = number(
        saved,
        steps,
        "ms",
        |options| step_time(options).as_millis() as u32,
        set_step,
    );
    rows.spawn((
        stepper("Each step"),
        step,
        Help::new(words::options::help(&STEP_MS)),
    ));
    let length = |options: &Options| options.get(&LENGTH).unwrap_or(preset(options).length);
    let length = number(
        saved,
        (1..=15).collect(),
        "cells",
        length,
        |options, cells| options.set(&LENGTH, cells),
    );
    rows.spawn((
        stepper("Snake"),
        length,
        Help::new(words::options::help(&LENGTH)),
    ));
    for rule in RULES.iter().filter(|rule| rule.picture.is_none()) {
        match rule.option.kind {
            Kind::Switch => rows.spawn((
                switch(words::options::title(rule.option)),
                saved.switch(rule),
            )),
            _ => rows.spawn((
                stepper(words::options::title(rule.option)),
                saved.number(rule),
            )),
        };
    }
    rows.spawn((stepper("Start from"), presets(saved)));
}

fn preset(options: &Options) -> &'static Preset {
    Preset::named(options.get(&PRESET).as_deref())
}

/// Steps through `offer`, and the number in force if that is another.
fn number(
    saved: SavedSetup,
    offer: Vec<u32>,
    unit: &'static str,
    read: impl Fn(&Options) -> u32 + Clone + Send + Sync + 'static,
    set: impl Fn(&mut Options, u32) + Send + Sync + 'static,
) -> super::binding::Binding {
    let list = move |choices: &Choices| {
        let (mut offer, current) = (offer.clone(), read(&saved.read(choices)));
        if let Err(place) = offer.binary_search(&current) {
            offer.insert(place, current);
        }
        (
            offer
                .into_iter()
                .map(|number| (number, format!("{number} {unit}")))
                .collect(),
            current,
        )
    };
    choice(list, move |choices, number| {
        saved.edit(choices, |options| set(options, number))
    })
}

/// Choosing one brings its own board, speed and snake.
fn presets(saved: SavedSetup) -> impl Bundle {
    let list = move |choices: &Choices| {
        let names =
            Preset::all().map(|preset| (preset.name, crate::words::text::titled(preset.name)));
        (names.collect(), preset(&saved.read(choices)).name)
    };
    let choose = move |choices: &mut Choices, name: &str| {
        saved.edit(choices, |options| {
            [&*SIZE, &*STEP_MS, &*SPEED, &*LENGTH]
                .into_iter()
                .for_each(|spec| options.set_value(spec, None));
            options.set(&PRESET, name.into());
        })
    };
    (
        choice(list, choose),
        Help::new("A ready-made game, with its own board and speed"),
    )
}
