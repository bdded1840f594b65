//! What a speedrun adds: a count of attempts, each split against the best, and a quick restart.

use bevy::prelude::*;

use super::scored_run::{ScoredRun, Scoring};
use crate::app::controls::{Intent, Press};
use crate::app::hud::{Readouts, readout};
use crate::app::session::PlayAgain;
use crate::app::settings::{Command, Settings};
use crate::app::states::{Menu, Phase, Screen};
use crate::app::store::Records;
use crate::app::ui::{Caption, Say, Ui, ValueText, Widget};
use crate::sim::game::Splits;
use crate::sim::rules::Rules;
use crate::words::splits::split_name;
use crate::words::text::{labelled, sentence};
use crate::words::time::{exact_time, time_gap};
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restart.run_if(in_state(Screen::Play).and_then(in_state(Menu::None))))
        .add_systems(
            Update,
            (add_or_remove_readout, show_splits)
                .chain()
                .in_set(Ui::Flow)
                .run_if(in_state(Screen::Play)),
        );
}

#[derive(Component)]
struct SplitReadout;

/// A split that has been reached, in words.
pub(super) struct PassedSplit {
    /// Its place in `Splits::times`.
    pub which: usize,
    pub time: String,
    /// The gap to the best of the other runs, if any has reached this split.
    pub gap: Option<String>,
}

/// The splits that a run has reached so far, in order.
pub(super) fn passed_splits(
    splits: &Splits,
    run: &ScoredRun,
    records: &Records,
) -> Vec<PassedSplit> {
    let table = records.tables.get(&run.table.key);
    let mut passed = Vec::new();
    for (which, time_ms) in splits.times().into_iter().enumerate() {
        let Some(time_ms) = time_ms else {
            continue;
        };
        let holder = table.and_then(|table| table.split_holder(which, Some(run.date_ms)));
        let best_ms = holder.and_then(|holder| holder.split(which));
        passed.push(PassedSplit {
            which,
            time: exact_time(time_ms),
            gap: best_ms.map(|best_ms| time_gap(time_ms, best_ms)),
        });
    }
    passed
}

/// Only a run that sets a score, and has the board to itself, is raced against the clock.
fn is_timed(settings: &Settings, scoring: &Scoring, rules: &Rules) -> bool {
    settings.timer && scoring.0.is_some() && !rules.is_versus()
}

/// Restarts in mid-run. Once the game is over, the result handles that key in any game.
fn restart(
    press: On<Press>,
    settings: Res<Settings>,
    scoring: Res<Scoring>,
    rules: Res<Rules>,
    phase: Res<State<Phase>>,
    mut commands: Commands,
) {
    let may_restart = is_timed(&settings, &scoring, &rules) && *phase != Phase::Over;
    if press.intent == Intent::Command(Command::Restart) && may_restart {
        commands.trigger(PlayAgain);
    }
}

/// Another window, or an import, can change the setting in the middle of a run.
fn add_or_remove_readout(
    readouts: Single<Entity, With<Readouts>>,
    shown: Option<Single<Entity, With<SplitReadout>>>,
    settings: Res<Settings>,
    scoring: Res<Scoring>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    let is_timed = is_timed(&settings, &scoring, &rules);
    match shown {
        None if is_timed => {
            readout(&mut Widget::of(&mut commands, *readouts), "icon-again").with(SplitReadout);
        }
        Some(shown) if !is_timed => commands.entity(*shown).despawn(),
        _ => {}
    }
}

/// Shows the number of the attempt at first, and then the latest split.
fn show_splits(
    shown: Single<(&mut ValueText, &mut Caption), With<SplitReadout>>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    splits: Res<Splits>,
    mut commands: Commands,
) {
    let Some(run) = &scoring.0 else {
        return;
    };
    let (mut value, mut caption) = shown.into_inner();
    let attempt = tr!("timer-attempt", number = attempt_number(run, &records));
    let Some(PassedSplit { which, time, gap }) = passed_splits(&splits, run, &records).pop() else {
        value.set_if_neq(ValueText(attempt));
        return;
    };
    value.set_if_neq(ValueText(gap.unwrap_or(time)));
    let short_name = short_split_name(which);
    let is_new_split = caption.set_if_neq(Caption(format!("{short_name} · {attempt}")));
    if is_new_split {
        let news = labelled(&split_name(which), &value.0);
        commands.write_message(Say::News(sentence(&news)));
    }
}

/// The score display has room only for a split's number of apples, or for one word.
fn short_split_name(which: usize) -> String {
    match Splits::APPLES.get(which) {
        Some(apples) => apples.to_string(),
        None => tr!("timer-full"),
    }
}

fn attempt_number(run: &ScoredRun, records: &Records) -> u32 {
    let Some(table) = records.tables.get(&run.table.key) else {
        return 1;
    };
    if table.summary_of(run.date_ms).is_some() {
        table.attempts()
    } else {
        table.attempts().saturating_add(1)
    }
}
