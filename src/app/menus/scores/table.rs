//! The history of one set of rules: a chart of the latest scores, and three lists of runs.

use bevy::prelude::*;
use bevy::ui_widgets::Activate;

use super::names::{has_hundredths, table_name};
use super::run::ChosenRun;
use super::run_lists::RunList;
use crate::app::environment::Environment;
use crate::app::play::daily::{DAILY_KEY, daily_setup};
use crate::app::session::{ChosenTable, Play, plain_options};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::{Records, Table};
use crate::app::ui::{
    Across, Adjust, FINGER_SIZE, GAP, Panel, Reopen, Scroller, ValueText, Widget,
};
use crate::app::view::Graph;
use crate::sim::replay::Replay;
use crate::sim::rules::Setup;
use crate::sim::setup::{parse_options, with_built_in_level};
use crate::words::text::decimal;
use crate::words::time::{date, run_time};
use crate::words::tr;

const MENU_WIDTH: f32 = 460.0;
const CHART_HEIGHT: f32 = 80.0;
const CHARTED_ATTEMPTS: usize = 50;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TableView>()
        .add_systems(OnEnter(Menu::Table), (spawn_table, keep_scroll).chain());
}

/// How the player has set the menu since opening it.
#[derive(Resource, Default)]
struct TableView {
    list: RunList,
    /// How far the menu was scrolled when the list was switched.
    scrolled_to: Option<Vec2>,
}

fn spawn_table(
    records: Res<Records>,
    chosen: Res<ChosenTable>,
    mut view: ResMut<TableView>,
    environment: Res<Environment>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if chosen.is_changed() {
        *view = TableView::default();
    }
    let key = &chosen.0;
    // Another window may have undone the import that brought the table.
    let empty = Table::default();
    let table = records.tables.get(key).unwrap_or(&empty);

    let name = table_name(&records, key);
    let mut menu = Panel::new(
        &mut commands,
        Menu::Table,
        tr!("scores-history"),
        MENU_WIDTH,
    );
    let mut rows = menu.rows();
    rows.pictured_note(name.pictures, name.words);
    rows.note(attempts_and_average(table));
    if table.history.len() > 1 {
        progress_chart(&mut rows, table);
    }
    rows.stepper("")
        .with(ValueText(view.list.name()))
        .help(tr!("scores-lists-help"))
        .observe(switch_list);
    run_list(&mut rows, table, key, view.list, &environment, &settings);

    let mut footer = menu.footer();
    footer.back_button();
    play_again_button(&mut footer, key, table, environment.now_ms());
}

/// A line such as `12 attempts · average 7.5`.
fn attempts_and_average(table: &Table) -> String {
    let average = decimal(&format!("{:.1}", table.average()));
    let count = table.attempts();
    tr!("scores-attempts", count = count, average = average)
}

fn progress_chart(rows: &mut Widget, table: &Table) {
    let too_old = table.history.len().saturating_sub(CHARTED_ATTEMPTS);
    let mut points = Vec::new();
    for (place, attempt) in table.history[too_old..].iter().enumerate() {
        points.push(vec2(place as f32, attempt.score as f32));
    }
    let first_number = table.attempts() - points.len() as u32 + 1;
    let graph = Graph {
        points,
        is_dotted: false,
    };
    let across = Across::AttemptsFrom(first_number);
    rows.chart(tr!("scores-chart"), CHART_HEIGHT, across, vec![graph]);
}

/// The chosen list, in a box as high as the longest list.
///
/// The menu is centred in the window, so its switch would move if its height changed with the list.
fn run_list(
    rows: &mut Widget,
    table: &Table,
    key: &str,
    shown: RunList,
    environment: &Environment,
    settings: &Settings,
) {
    let lengths = RunList::ALL.map(|list| list.lines(table).len());
    let most_lines = lengths.into_iter().max().unwrap_or(0).max(1);
    let room = Node {
        flex_direction: FlexDirection::Column,
        height: px(most_lines as f32 * (FINGER_SIZE + GAP) - GAP),
        flex_shrink: 0.0,
        ..default()
    };
    let mut room = rows.child(room);

    let lines = shown.lines(table);
    if lines.is_empty() {
        room.note(tr!("scores-no-points"));
    }
    let mut entries = room.list(1);
    let is_exact = matches!(shown, RunList::Splits) || has_hundredths(key, settings);
    for line in lines {
        let time = run_time(line.time_ms, is_exact);
        let day = date(environment.local(line.date_ms));
        let run = ChosenRun {
            key: key.to_owned(),
            date_ms: line.date_ms,
        };
        entries
            .entry(line.name, format!("{time} · {day}"))
            .help(tr!("scores-run-help"))
            .opens_for(run);
    }
}

fn switch_list(
    adjust: On<Adjust>,
    scroll: Single<&ScrollPosition, With<Scroller>>,
    records: Res<Records>,
    chosen: Res<ChosenTable>,
    mut view: ResMut<TableView>,
    mut commands: Commands,
) {
    let table = records.tables.get(&chosen.0);
    let has_splits = table.is_some_and(|table| !RunList::Splits.lines(table).is_empty());
    view.list = view.list.neighbour(adjust.by, has_splits);
    view.scrolled_to = Some(scroll.0);
    commands.trigger(Reopen);
}

/// Scrolls the new menu as far as the one that it replaces.
fn keep_scroll(
    mut scroll: Single<&mut ScrollPosition, With<Scroller>>,
    mut view: ResMut<TableView>,
) {
    if let Some(position) = view.scrolled_to.take() {
        scroll.0 = position;
    }
}

/// The button that plays a table's game again, if that game is known.
fn play_again_button(footer: &mut Widget, key: &str, table: &Table, now_ms: u64) {
    let is_daily = key.starts_with(DAILY_KEY);
    let setup = if is_daily {
        daily_setup(key, now_ms)
    } else {
        setup_from_options(table).or_else(|| setup_from_replay(table))
    };
    let Some(setup) = setup else {
        return;
    };
    let becomes_setup = !is_daily && setup.level.is_none();
    let help = if is_daily {
        tr!("scores-play-daily-help")
    } else if becomes_setup {
        tr!("scores-play-rules-help")
    } else {
        tr!("scores-play-level-help")
    };
    let play = move |_: On<Activate>, mut settings: ResMut<Settings>, mut commands: Commands| {
        if becomes_setup {
            settings.setup = Some(setup.options.clone());
        }
        commands.trigger(Play(setup.clone()));
    };
    footer.button(tr!("scores-play")).help(help).observe(play);
}

fn setup_from_options(table: &Table) -> Option<Setup> {
    let query = table.options.as_ref()?;
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let options = parse_options(pairs).ok()?;
    with_built_in_level(options).ok()
}

/// A level that is not built in is only known from a replay.
fn setup_from_replay(table: &Table) -> Option<Setup> {
    let mut packed = table.runs.iter().filter_map(|run| run.replay.as_ref());
    let replay = packed.find_map(|packed| Replay::unpack(packed).ok())?;
    Some(Setup {
        options: plain_options(&replay.rules),
        level: replay.rules.setup.level,
    })
}
