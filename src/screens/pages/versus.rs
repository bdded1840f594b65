//! The set-up screen for several snakes.

use bevy::prelude::*;

use super::option_controls::Sheet;
use crate::rules::options::{LEVEL, MAX_SNAKES, PLAYERS, RIVAL_SKILL, RIVALS, SIZE, Spec, WRAP};
use crate::rules::{Options, Setup, Value, catalogue};
use crate::screens::flow::ROUNDS_TO_WIN;
use crate::screens::flow::session;
use crate::screens::overlays::notify;
use crate::screens::widgets::{Control, Look, Page, Row};

const SHEET: Sheet = Sheet::Versus;

pub(super) fn page(world: &World) -> Page {
    let options = SHEET.read(world);
    let controls = [
        headcount("Players", &options, &PLAYERS, &RIVALS),
        headcount("Rivals", &options, &RIVALS, &PLAYERS),
        SHEET.words(world, &RIVAL_SKILL, "normal"),
        arena(world, &options),
        SHEET.speed(world),
        SHEET.optional_rule(world, &WRAP),
    ];
    let start = Control::new("Start", Look::Primary, start).help(format!(
        "The first to win {ROUNDS_TO_WIN} rounds takes the match"
    ));
    Page {
        on_pause: Some(self::start),
        ..Page::panel("Versus", 460.0, controls.map(Row::from).into(), [start])
    }
}

/// Changing one kind of snake adds or removes the other kind, to keep two to four in all.
fn headcount(label: &str, options: &Options, spec: &'static Spec, other: &'static Spec) -> Control {
    let most = MAX_SNAKES as u64;
    let choices = (0..=most).map(|count| (count, count.to_string())).collect();
    let choose = move |world: &mut World, count: u64| {
        SHEET.edit(world, |options| {
            let others = options
                .number(other)
                .unwrap_or(0)
                .clamp(2u64.saturating_sub(count), most - count);
            options.set(spec, Value::Number(count));
            options.set(other, Value::Number(others));
        });
    };
    Control::choice(label, choices, &options.number(spec).unwrap_or(0), choose).help(spec.help)
}

fn arena(world: &World, options: &Options) -> Control {
    let open = SHEET
        .boards(world)
        .into_iter()
        .map(|(size, name)| ([size, None], format!("Open {name}")));
    let built = catalogue::ARENAS.iter().map(|entry| {
        (
            [None, Some(Value::Word(entry.id.into()))],
            entry.level.name.clone(),
        )
    });
    let current = [&SIZE, &LEVEL].map(|spec| options.get(spec).cloned());
    let mut choices: Vec<_> = open.chain(built).collect();
    if let [Some(size), None] = &current
        && choices.iter().all(|(choice, _)| *choice != current)
    {
        choices.push((current.clone(), format!("Open {size}")));
    }
    let choose = |world: &mut World, values: [Option<Value>; 2]| {
        for (spec, value) in [&SIZE, &LEVEL].into_iter().zip(values) {
            SHEET.write(world, spec, value);
        }
    };
    Control::choice("Arena", choices, &current, choose)
        .help("Every snake gets an equally good start")
}

fn start(world: &mut World) {
    match Setup::with_built_in_level(SHEET.read(world)) {
        Ok(setup) => session::play(world, &setup),
        Err(error) => notify(world, error),
    }
}
