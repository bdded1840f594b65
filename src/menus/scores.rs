//! The best runs for each set of rules, and what can be done with one of them.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::host::{Host, Request};
use crate::play::common::replay_buttons;
use crate::replay::Replay;
use crate::rules::text::counted;
use crate::states::Menu;
use crate::store::{Records, Run};
use crate::ui::words::{clock_time, date};
use crate::ui::{
    Adjust, Help, Open, Reopen, Value, back_button, button, entry, feature, grid, list, note,
    panel, requests, stepper,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenTable>()
        .add_systems(OnEnter(Menu::Scores), spawn_scores)
        .add_systems(OnEnter(Menu::Run), spawn_run);
}

/// The key of the table that was looked at last.
#[derive(Resource, Default)]
struct ChosenTable(Option<String>);

/// With the label of its table.
#[derive(Resource, Clone)]
struct ChosenRun(String, Run);

fn spawn_scores(
    records: Res<Records>,
    chosen: Res<ChosenTable>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let mut tables: Vec<_> = records.tables.iter().collect();
    tables.sort_by_key(|(_, table)| Reverse(table.last_played_ms()));
    let place = tables
        .iter()
        .position(|(key, _)| Some(*key) == chosen.0.as_ref())
        .unwrap_or(0);
    let mut rows = Vec::new();
    if let Some((_, table)) = tables.get(place) {
        let [before, after] =
            [tables.len() - 1, 1].map(|by| tables[(place + by) % tables.len()].0.clone());
        let turn =
            move |adjust: On<Adjust>, mut chosen: ResMut<ChosenTable>, mut commands: Commands| {
                chosen.0 = Some(if adjust.by < 0 { &before } else { &after }.clone());
                commands.trigger(Reopen);
            };
        let help = Help::new("Each set of rules has its own scores");
        rows.push(
            commands
                .spawn((stepper(""), Value(table.label.clone()), help, observe(turn)))
                .id(),
        );
        let entries = (1..)
            .zip(&table.runs)
            .map(|(place, run)| run_entry(place, ChosenRun(table.label.clone(), run.clone())));
        let entries = Children::spawn(SpawnIter(entries.collect::<Vec<_>>().into_iter()));
        rows.push(commands.spawn((list(1), entries)).id());
    } else {
        rows.push(
            commands
                .spawn(note(
                    "No runs yet. The ten best for each set of rules will be kept here.",
                ))
                .id(),
        );
    }
    let caption = if host.is_page {
        "Open a replay…"
    } else {
        "Paste a link"
    };
    let open = (
        button(caption),
        Help::new("Watch or race someone's run"),
        requests(Request::Open),
    );
    let rows = Children::spawn(WithRelated::new(rows));
    commands.spawn(panel(
        Menu::Scores,
        "Scores",
        460.0,
        rows,
        children![back_button(), open],
    ));
}

fn run_entry(place: u32, chosen: ChosenRun) -> impl Bundle {
    let Run {
        score,
        time_ms,
        date_ms,
        ..
    } = chosen.1;
    let choose = move |_: On<Activate>, mut commands: Commands| {
        commands.insert_resource(chosen.clone());
        commands.trigger(Open(Menu::Run));
    };
    let when = format!("{} · {}", clock_time(time_ms), date(date_ms));
    let help = Help::new("Watch, race or share this run");
    (
        entry(&format!("{place}.  {}", counted(score, "point")), &when),
        help,
        observe(choose),
    )
}

fn spawn_run(chosen: Res<ChosenRun>, mut commands: Commands) {
    let ChosenRun(label, run) = &*chosen;
    let last_row = match run.replay.as_deref().map(Replay::unpack) {
        Some(Ok(replay)) => commands
            .spawn((grid(2), replay_buttons(&Arc::new(replay), None)))
            .id(),
        Some(Err(error)) => commands
            .spawn(note(&format!("Its replay cannot be shown: {error}.")))
            .id(),
        None => commands
            .spawn(note("Its replay has made room for newer ones."))
            .id(),
    };
    let summary = format!(
        "{} in {}",
        counted(run.score, "point"),
        clock_time(run.time_ms)
    );
    let rows = Children::spawn((
        Spawn(note(&format!("{label} · {}", date(run.date_ms)))),
        Spawn(feature("apple".into(), &summary)),
        WithOneRelated(last_row),
    ));
    commands.spawn(panel(
        Menu::Run,
        "Your run",
        380.0,
        rows,
        children![back_button()],
    ));
}
