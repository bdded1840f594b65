//! The history of one set of rules.

use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

use super::list::distinct_label;
use super::run::ShowRun;
use crate::app::environment::Environment;
use crate::app::play::common::{Play, ShowTable, plain_options};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::{LISTED_RUNS, Records, RunSummary, Table};
use crate::app::ui::{
    Adjust, Chart, Help, Notice, Open, Reopen, ValueText, back_button, button, chart, entry, list,
    note, panel, stepper, triggers,
};
use crate::app::view::Graph;
use crate::sim::replay::Replay;
use crate::sim::rules::{Options, Setup};
use crate::words::splits::SPLIT_NAMES;
use crate::words::text::counted;
use crate::words::time::{date, exact_time};

const CHARTED_ATTEMPTS: usize = 50;
const LISTS: [&str; 3] = ["Best runs", "Recent runs", "Best splits"];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_table)
        .add_systems(OnEnter(Menu::Table), spawn_table);
}

#[derive(Resource)]
struct ChosenTable {
    key: String,
    /// A place in `LISTS`.
    list: usize,
}

fn open_table(show: On<ShowTable>, records: Res<Records>, mut commands: Commands) {
    if records.tables.contains_key(&show.0) {
        commands.insert_resource(ChosenTable {
            key: show.0.clone(),
            list: 0,
        });
        commands.trigger(Open(Menu::Table));
    } else {
        commands.trigger(Notice::News("It has no runs yet.".into()));
    }
}

fn spawn_table(
    (records, chosen, environment): (Res<Records>, Res<ChosenTable>, Res<Environment>),
    mut commands: Commands,
) {
    let (gone, key) = (Table::default(), &chosen.key);
    let table = records.tables.get(key).unwrap_or(&gone);
    let line = |name: String, brief: RunSummary| {
        let when = format!(
            "{} · {}",
            exact_time(brief.time_ms),
            date(environment.local(brief.date_ms))
        );
        (name, when, brief.date_ms)
    };
    let points = |brief: &RunSummary| counted(brief.score, "point");
    let lines: Vec<_> = match chosen.list {
        0 => (1..)
            .zip(table.best().map(|run| run.summary(true)))
            .map(|(place, run)| line(format!("{place}.  {}", points(&run)), run))
            .collect(),
        1 => table
            .history
            .iter()
            .rev()
            .take(LISTED_RUNS)
            .map(|brief| line(points(brief), *brief))
            .collect(),
        _ => {
            let holder = |(which, name): (usize, &str)| {
                let run = table.split_holder(which, None)?;
                Some(line(
                    name.into(),
                    RunSummary {
                        time_ms: run.split(which)?,
                        ..run.summary(true)
                    },
                ))
            };
            SPLIT_NAMES
                .into_iter()
                .enumerate()
                .filter_map(holder)
                .collect()
        }
    };
    let none = lines.is_empty().then(|| {
        note(if chosen.list == 2 {
            "Eat 25 apples in one run to set a split."
        } else {
            "No run has scored yet."
        })
    });
    let entries = lines.into_iter().map(|(name, when, date_ms)| {
        (
            entry(&name, &when),
            Help::new("Watch, race, compare or share this run"),
            triggers(ShowRun(key.clone(), date_ms)),
        )
    });
    let turn = |adjust: On<Adjust>, mut chosen: ResMut<ChosenTable>, mut commands: Commands| {
        chosen.list = (chosen.list as i32 + adjust.by).rem_euclid(LISTS.len() as i32) as usize;
        commands.trigger(Reopen);
    };
    let recent = &table.history[table.history.len().saturating_sub(CHARTED_ATTEMPTS)..];
    let progress = recent
        .iter()
        .zip(0..)
        .map(|(brief, place)| vec2(place as f32, brief.score as f32));
    let progress = Chart(vec![Graph {
        points: progress.collect(),
        is_dotted: false,
    }]);
    let summary = format!(
        "{}\n{} · average {:.1}",
        distinct_label(&records, key),
        counted(table.attempts(), "attempt"),
        table.average()
    );
    let rows = Children::spawn((
        Spawn(note(&summary)),
        SpawnIter(
            (recent.len() > 1)
                .then(|| chart(70.0, progress))
                .into_iter(),
        ),
        Spawn((
            stepper(""),
            ValueText(LISTS[chosen.list].into()),
            observe(turn),
        )),
        Spawn((
            list(1),
            Children::spawn(SpawnIter(entries.collect::<Vec<_>>().into_iter())),
        )),
        SpawnIter(none.into_iter()),
    ));
    let play = setup_of(table).map(|setup| {
        let help = Help::new(if setup.level.is_none() {
            "They become your set-up too"
        } else {
            ""
        });
        let play =
            move |_: On<Activate>, mut settings: ResMut<Settings>, mut commands: Commands| {
                if setup.level.is_none() {
                    settings.setup = Some(setup.options.clone());
                }
                commands.trigger(Play(setup.clone()));
            };
        (button("Play these rules"), help, observe(play))
    });
    let footer = Children::spawn((Spawn(back_button()), SpawnIter(play.into_iter())));
    commands.spawn(panel(Menu::Table, "History", 460.0, rows, footer));
}

/// A level that is not built in is only known from a replay.
fn setup_of(table: &Table) -> Option<Setup> {
    let named = |query: &String| {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        Setup::with_built_in_level(Options::from_pairs(pairs).ok()?).ok()
    };
    table.options.as_ref().and_then(named).or_else(|| {
        let replay = table
            .runs
            .iter()
            .find_map(|run| Replay::unpack(run.replay.as_ref()?).ok())?;
        Some(Setup {
            options: plain_options(&replay.rules),
            level: replay.rules.setup.level,
        })
    })
}
