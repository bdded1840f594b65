//! The best runs for each set of rules, and what can be done with one of them.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::*;

use super::words::{clock_time, date};
use super::{grid, replay_buttons};
use crate::replay::Replay;
use crate::rules::text::counted;
use crate::screens::flow::navigation;
use crate::screens::widgets::{Control, Look, Page, Row};
use crate::screens::{Host, Request, Screen};
use crate::store::{Records, Run};

/// The key of the table that was looked at last.
#[derive(Resource)]
struct ChosenTable(String);

#[derive(Resource)]
struct ChosenRun {
    label: String,
    run: Run,
    replay: Result<Arc<Replay>, String>,
}

pub(super) fn page(world: &World) -> Page {
    let mut tables: Vec<_> = world.resource::<Records>().tables.iter().collect();
    tables.sort_by_key(|(_, table)| Reverse(table.last_played_ms()));
    let chosen = world
        .get_resource::<ChosenTable>()
        .and_then(|chosen| tables.iter().find(|(key, _)| **key == chosen.0));
    let rows = match chosen.or(tables.first()) {
        None => vec![Row::Note(
            "No runs yet. The ten best for each set of rules will be kept here.".into(),
        )],
        Some((key, table)) => {
            let choices = tables
                .iter()
                .map(|(key, table)| ((*key).clone(), table.label.clone()))
                .collect();
            let chooser = Control::choice("", choices, *key, |world, key| {
                world.insert_resource(ChosenTable(key))
            })
            .help("Each set of rules has its own scores");
            let runs = (1..)
                .zip(&table.runs)
                .map(|(place, run)| entry(place, &table.label, run));
            [chooser].into_iter().chain(runs).map(Row::from).collect()
        }
    };
    let label = if world.resource::<Host>().is_page {
        "Open a replay…"
    } else {
        "Paste a link"
    };
    let open = Control::button(label, |world| _ = world.write_message(Request::Open))
        .help("Watch or race someone's run");
    Page::panel("Scores", 460.0, rows, [open])
}

fn entry(place: u32, label: &str, run: &Run) -> Control {
    let look = Look::Entry(vec![clock_time(run.time_ms), date(run.date_ms)]);
    let name = format!("{place}.  {}", counted(run.score, "point"));
    let (label, run) = (label.to_owned(), run.clone());
    Control::new(name, look, move |world| {
        let replay = match run.replay.as_deref().map(Replay::unpack) {
            Some(Ok(replay)) => Ok(Arc::new(replay)),
            Some(Err(error)) => Err(format!("Its replay cannot be shown: {error}.")),
            None => Err("Its replay has made room for newer ones.".into()),
        };
        world.insert_resource(ChosenRun {
            label: label.clone(),
            run: run.clone(),
            replay,
        });
        navigation::enter(world, Screen::Run);
    })
    .help("Watch, race or share this run")
}

pub(super) fn run_page(world: &World) -> Page {
    let ChosenRun { label, run, replay } = world.resource();
    let mut rows = vec![
        Row::Note(format!("{label} · {}", date(run.date_ms))),
        Row::Feature(
            "apple".into(),
            format!(
                "{} in {}",
                counted(run.score, "point"),
                clock_time(run.time_ms)
            ),
        ),
    ];
    match replay {
        Ok(replay) => rows.extend(grid(replay_buttons::of_run(replay), 2)),
        Err(cause) => rows.push(Row::Note(cause.clone())),
    }
    Page::panel("Your run", 380.0, rows, [])
}
