//! One run, and what can be done with it.

use std::sync::Arc;

use bevy::prelude::*;

use super::compare::{Comparison, points_in_time};
use super::names::{has_hundredths, table_name};
use crate::app::environment::Environment;
use crate::app::session::{SharedRun, replay_and_share};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::{Records, Run, Table};
use crate::app::ui::{Panel, Subject, Widget};
use crate::sim::game::Splits;
use crate::sim::replay::Replay;
use crate::words::splits::split_name;
use crate::words::time::{date, exact_time};
use crate::words::tr;

const MENU_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Run), spawn_run);
}

/// The run of this date, in the table with this key.
#[derive(Resource, Clone)]
pub(super) struct ChosenRun {
    pub key: String,
    pub date_ms: u64,
}

impl Subject for ChosenRun {
    const MENU: Menu = Menu::Run;
}

fn spawn_run(
    chosen: Res<ChosenRun>,
    records: Res<Records>,
    environment: Res<Environment>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let ChosenRun { key, date_ms } = &*chosen;
    // Another window may have undone the import that brought the table.
    let empty = Table::default();
    let table = records.tables.get(key).unwrap_or(&empty);
    let run = as_much_as_is_kept(table, *date_ms);

    let name = table_name(&records, key);
    let is_exact = has_hundredths(key, &settings);
    let mut splits = Vec::new();
    for which in 0..Splits::COUNT {
        if let Some(time_ms) = run.split(which) {
            splits.push([split_name(which), exact_time(time_ms), String::new()]);
        }
    }
    let mut menu = Panel::new(&mut commands, Menu::Run, tr!("scores-your-run"), MENU_WIDTH);
    let mut rows = menu.rows();
    rows.pictured_note(name.pictures, name.words);
    rows.note(date(environment.local(*date_ms)));
    rows.feature("apple", points_in_time(&run, is_exact));
    if !splits.is_empty() {
        rows.figures(splits);
    }
    replay_row(&mut rows, &run);

    let mut footer = menu.footer();
    footer.back_button();
    let mut others = table.runs.clone();
    others.retain(|other| other.date_ms != *date_ms && other.replay.is_some());
    if run.replay.is_some() && !others.is_empty() {
        let comparison = Comparison {
            run,
            others,
            has_hundredths: is_exact,
        };
        footer
            .pictured("icon-chart", tr!("compare-button"))
            .help(tr!("compare-help"))
            .opens_for(comparison);
    }
}

/// The whole run, or else its score and time from the table's history.
fn as_much_as_is_kept(table: &Table, date_ms: u64) -> Run {
    if let Some(run) = table.run_of(date_ms) {
        return run.clone();
    }
    let mut run = Run::default();
    if let Some(summary) = table.summary_of(date_ms) {
        run.score = summary.score;
        run.time_ms = summary.time_ms;
    }
    run
}

/// The buttons for the run's replay, or a note that says why there are none.
fn replay_row(rows: &mut Widget, run: &Run) {
    let reason = match run.replay.as_deref().map(Replay::unpack) {
        Some(Ok(replay)) => {
            replay_and_share(&mut rows.row(), SharedRun::plain(Arc::new(replay)));
            return;
        }
        Some(Err(error)) => tr!("scores-replay-unreadable", cause = error.to_string()),
        None if run.score == 0 => tr!("scores-replay-not-kept"),
        None => tr!("scores-replay-dropped"),
    };
    rows.note(reason);
}
