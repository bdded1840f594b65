//! The daily challenge: a table of scores for each day, whose best is the ghost.

use std::sync::Arc;

use bevy::prelude::*;

use super::common::{Attempt, Entering, Play, ScoreTable, Verdict};
use super::race::{Racing, ShowGhost};
use crate::host::Host;
use crate::replay::Replay;
use crate::rules::Rules;
use crate::rules::text::counted;
use crate::setup::daily::{DAY_MS, setup};
use crate::states::Screen;
use crate::store::Records;
use crate::ui::words::{clock_time, date};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_daily)
        .add_observer(recognise_daily)
        .add_observer(boast)
        .add_systems(
            OnEnter(Screen::Play),
            race_the_best.in_set(Entering::Extras),
        );
}

#[derive(Event, Clone)]
pub struct PlayDaily;

/// Beside an `Attempt` at the challenge of this date.
#[derive(Component)]
struct Daily(String);

fn play_daily(_: On<PlayDaily>, host: Res<Host>, mut commands: Commands) {
    commands.trigger(Play(setup(host.now_ms() / DAY_MS)));
}

/// Today's very game counts, however it was come by.
fn recognise_daily(
    new: On<Add, Attempt>,
    mut attempts: Query<&mut Attempt>,
    host: Res<Host>,
    mut commands: Commands,
) -> Result {
    let (mut attempt, now_ms) = (attempts.get_mut(new.entity)?, host.now_ms());
    let identity = |rules: &Rules| (rules.key(), rules.seed());
    if attempt.table.is_some()
        && identity(&attempt.rules) == identity(&setup(now_ms / DAY_MS).resolve()?)
    {
        let date = date(now_ms);
        attempt.table = Some(ScoreTable {
            key: format!("daily {date}"),
            label: format!("Daily {date}"),
        });
        attempt.goal = Some(format!("Daily challenge: {}", attempt.rules.label()));
        commands.entity(new.entity).insert(Daily(date));
    }
    Ok(())
}

fn race_the_best(
    attempt: Single<&Attempt, (With<Daily>, Without<Racing>)>,
    records: Res<Records>,
    mut commands: Commands,
) {
    let best = attempt
        .table
        .as_ref()
        .and_then(|table| records.best(&table.key)?.replay.as_ref());
    if let Some(Ok(replay)) = best.map(|packed| Replay::unpack(packed)) {
        commands.trigger(ShowGhost(Arc::new(replay)));
    }
}

fn boast(_: On<Add, Verdict>, attempt: Single<(&Daily, &mut Verdict)>) {
    let (Daily(date), mut verdict) = attempt.into_inner();
    let (score, time_ms) = (verdict.replay.claim.scores[0], verdict.replay.claim.time_ms);
    verdict.boast = Some(format!(
        "Snake daily {date}: {} in {}\n",
        counted(score, "point"),
        clock_time(time_ms)
    ));
}
