//! With Timer on: attempts, each split against the best, and restarting at once.

use bevy::prelude::*;

use super::scoring::{ScoredRun, Scoring};
use crate::app::controls::{Intent, Press};
use crate::app::play::common::{PlayAgain, Readouts, readout};
use crate::app::settings::{Command, Settings};
use crate::app::states::{Menu, Phase, Screen};
use crate::app::store::Records;
use crate::app::ui::{Caption, Say, Ui, ValueText};
use crate::sim::game::Splits;
use crate::words::splits::SPLIT_NAMES;
use crate::words::time::{exact_time, time_gap};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restart.run_if(in_state(Screen::Play).and_then(in_state(Menu::None))))
        .add_systems(
            Update,
            show_timer.in_set(Ui::Flow).run_if(in_state(Screen::Play)),
        );
}

#[derive(Component)]
struct SplitReadout;

/// A split that has been reached.
pub(super) struct Passed {
    pub name: &'static str,
    pub time: String,
    /// Against the best of the other runs.
    pub gap: Option<String>,
}

pub(super) fn passed(splits: &Splits, run: &ScoredRun, records: &Records) -> Vec<Passed> {
    let table = records.tables.get(&run.heading.key);
    let compare = |(which, time): (usize, Option<u64>)| {
        let best =
            table.and_then(|table| table.split_holder(which, Some(run.date_ms))?.split(which));
        let gap = best.zip(time).map(|(best, time)| time_gap(time, best));
        Some(Passed {
            name: SPLIT_NAMES[which],
            time: exact_time(time?),
            gap,
        })
    };
    splits
        .times()
        .into_iter()
        .enumerate()
        .filter_map(compare)
        .collect()
}

/// Once the game is over, the key works without Timer too.
fn restart(
    press: On<Press>,
    (settings, scoring, phase): (Res<Settings>, Res<Scoring>, Res<State<Phase>>),
    mut commands: Commands,
) {
    if press.intent == Intent::Command(Command::Restart)
        && settings.timer
        && scoring.0.is_some()
        && *phase != Phase::Over
    {
        commands.trigger(PlayAgain);
    }
}

fn show_timer(
    readouts: Single<Entity, With<Readouts>>,
    mut shown: Query<(Entity, &mut ValueText, &mut Caption), With<SplitReadout>>,
    (scoring, records, splits, settings): (Res<Scoring>, Res<Records>, Res<Splits>, Res<Settings>),
    mut commands: Commands,
) {
    let (run, shown) = (
        scoring.0.as_ref().filter(|_| settings.timer),
        shown.single_mut().ok(),
    );
    let (run, mut value, mut caption) = match (run, shown) {
        (Some(run), Some((_, value, caption))) => (run, value, caption),
        (Some(_), None) => {
            commands.spawn((
                ChildOf(*readouts),
                SplitReadout,
                readout("icon-again".into(), String::new()),
            ));
            return;
        }
        (None, Some((entity, ..))) => return commands.entity(entity).despawn(),
        (None, None) => return,
    };
    let table = records.tables.get(&run.heading.key);
    let number = table.map_or(1, |table| {
        table.attempts() + u32::from(table.summary_of(run.date_ms).is_none())
    });
    match passed(&splits, run, &records).pop() {
        None => _ = value.set_if_neq(ValueText(format!("#{number}"))),
        Some(Passed { name, time, gap }) => {
            let short_name = name.split(' ').next().unwrap_or(name);
            value.set_if_neq(ValueText(gap.unwrap_or(time)));
            if caption.set_if_neq(Caption(format!("{short_name} · #{number}"))) {
                commands.write_message(Say::News(format!("{name}: {}.", value.0)));
            }
        }
    }
}
