//! One run, and what can be done with it.

use std::sync::Arc;

use bevy::prelude::*;

use super::compare::Compare;
use super::list::distinct_label;
use crate::app::environment::Environment;
use crate::app::play::common::replay_buttons;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{Help, Open, back_button, feature, grid, note, panel, pictured, triggers};
use crate::sim::replay::Replay;
use crate::words::splits::SPLIT_NAMES;
use crate::words::text::counted;
use crate::words::time::{date, exact_time};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_run)
        .add_systems(OnEnter(Menu::Run), spawn_run);
}

/// By the key of its table, and its date.
#[derive(Event, Clone)]
pub(super) struct ShowRun(pub String, pub u64);

#[derive(Resource)]
struct ChosenRun(ShowRun);

fn open_run(show: On<ShowRun>, mut commands: Commands) {
    commands.insert_resource(ChosenRun(show.clone()));
    commands.trigger(Open(Menu::Run));
}

fn spawn_run(
    (chosen, records, environment): (Res<ChosenRun>, Res<Records>, Res<Environment>),
    mut commands: Commands,
) {
    let ShowRun(key, date_ms) = &chosen.0;
    let table = records.tables.get(key);
    let run = table
        .and_then(|table| table.run_of(*date_ms))
        .cloned()
        .unwrap_or_default();
    let brief = table
        .and_then(|table| table.summary_of(*date_ms))
        .copied()
        .unwrap_or(run.summary(true));
    let last_row = match run.replay.as_deref().map(Replay::unpack) {
        Some(Ok(replay)) => commands
            .spawn((grid(2), replay_buttons(&Arc::new(replay), &[])))
            .id(),
        Some(Err(error)) => commands
            .spawn(note(&format!("Its replay cannot be shown: {error}.")))
            .id(),
        None if brief.score == 0 => commands
            .spawn(note("A run with no points keeps no replay."))
            .id(),
        None => commands
            .spawn(note("Its replay has made room for newer ones."))
            .id(),
    };
    let mut notes = vec![format!(
        "{} · {}",
        distinct_label(&records, key),
        date(environment.local(*date_ms))
    )];
    let splits = SPLIT_NAMES
        .iter()
        .zip(run.splits.unwrap_or_default().times());
    notes.extend(splits.filter_map(|(name, time)| Some(format!("{name}: {}", exact_time(time?)))));
    let summary = format!(
        "{} in {}",
        counted(brief.score, "point"),
        exact_time(brief.time_ms)
    );
    let rows = Children::spawn((
        Spawn(note(&notes.join("\n"))),
        Spawn(feature("apple".into(), &summary)),
        WithOneRelated(last_row),
    ));
    let mut others: Vec<_> = table
        .iter()
        .flat_map(|table| &table.runs)
        .cloned()
        .collect();
    others.retain(|other| other.date_ms != *date_ms && other.replay.is_some());
    let compare = (run.replay.is_some() && !others.is_empty()).then(|| {
        (
            pictured("icon-chart", "Compare"),
            Help::new("Apples against time, beside another run"),
            triggers(Compare { run, others }),
        )
    });
    let footer = Children::spawn((Spawn(back_button()), SpawnIter(compare.into_iter())));
    commands.spawn(panel(Menu::Run, "Your run", 380.0, rows, footer));
}
