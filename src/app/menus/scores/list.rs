//! The tables, latest first, with the daily challenges folded into one entry.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use crate::app::environment::{Environment, Request};
use crate::app::play::common::ShowTable;
use crate::app::play::{DAILY_KEY, streak};
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::app::ui::{
    Help, Open, Reopen, Ui, back_button, button, entry, list, note, panel, requests, row, triggers,
};
use crate::words::text::counted;

const PAGE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let follow = (|mut commands: Commands| commands.trigger(Reopen)).run_if(
        resource_changed::<Records>
            .and_eager(in_state(Menu::Scores).or_else(in_state(Menu::Table))),
    );
    app.init_resource::<Skipped>()
        .add_systems(OnEnter(Menu::Title), |mut skipped: ResMut<Skipped>| {
            *skipped = Skipped::default()
        })
        .add_systems(OnEnter(Menu::Scores), spawn_list)
        .add_systems(OnEnter(Menu::Dailies), spawn_list)
        .add_systems(Update, follow.in_set(Ui::Describe));
}

/// How many entries lie before the page that is shown: of all tables, and of the dailies.
#[derive(Resource, Default)]
struct Skipped([usize; 2]);

/// Tables with one label are numbered in the order of their keys.
pub(super) fn distinct_label(records: &Records, key: &str) -> String {
    let label = records.tables.get(key).map_or("", |table| &table.label);
    let earlier = records.tables.iter().take_while(|(other, _)| *other != key);
    match earlier.filter(|(_, table)| table.label == label).count() {
        0 => label.into(),
        count => format!("{label} ({})", count + 1),
    }
}

fn spawn_list(
    (records, environment): (Res<Records>, Res<Environment>),
    (menu, skipped): (Res<State<Menu>>, Res<Skipped>),
    mut commands: Commands,
) {
    let shows_days = *menu == Menu::Dailies;
    let mut tables: Vec<_> = records.tables.iter().collect();
    tables.sort_by_key(|(_, table)| Reverse(table.last_played_ms()));
    let mut has_days = false;
    tables.retain(|(key, _)| match key.starts_with(DAILY_KEY) {
        true => shows_days || !std::mem::replace(&mut has_days, true),
        false => !shows_days,
    });
    let from = Some(skipped.0[usize::from(shows_days)])
        .filter(|from| *from < tables.len())
        .unwrap_or(0);
    let entries = commands.spawn(list(1)).id();
    for (key, table) in tables.iter().skip(from).take(PAGE) {
        if key.starts_with(DAILY_KEY) && !shows_days {
            let streak = format!(
                "Streak: {}",
                counted(streak(&records, environment.now_ms()), "day")
            );
            commands.spawn((
                ChildOf(entries),
                entry("Daily challenges", &streak),
                triggers(Open(Menu::Dailies)),
            ));
        } else {
            let best = format!("Best {}", table.runs.first().map_or(0, |run| run.score));
            commands.spawn((
                ChildOf(entries),
                entry(&distinct_label(&records, key), &best),
                triggers(ShowTable((*key).clone())),
            ));
        }
    }
    let turn = move |_: On<Activate>, mut skipped: ResMut<Skipped>, mut commands: Commands| {
        skipped.0[usize::from(shows_days)] = from + PAGE;
        commands.trigger(Reopen);
    };
    let caption = if from + PAGE < tables.len() {
        "Older"
    } else {
        "Latest"
    };
    let older = (tables.len() > PAGE).then(|| (row(), children![(button(caption), observe(turn))]));
    let none = tables
        .is_empty()
        .then(|| note("No runs yet. Each set of rules will have its history here."));
    let rows = Children::spawn((
        WithOneRelated(entries),
        SpawnIter(older.into_iter()),
        SpawnIter(none.into_iter()),
    ));
    let help = || Help::new("Watch or race someone's run");
    let footer = children![
        back_button(),
        (button("Open a replay…"), help(), requests(Request::Open)),
        (button("Paste a link"), help(), requests(Request::Paste)),
    ];
    commands.spawn(panel(
        **menu,
        if shows_days {
            "Daily challenges"
        } else {
            "Scores"
        },
        460.0,
        rows,
        footer,
    ));
}
