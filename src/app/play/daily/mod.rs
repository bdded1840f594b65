//! The daily challenge: a table of scores for each day, whose best is the ghost.

use std::sync::Arc;

use bevy::prelude::*;

use super::common::{Attempt, Entering, Play, ShareText, Verdict};
use super::race::{Racing, ShowGhost};
use crate::app::environment::Environment;
use crate::app::states::Screen;
use crate::app::store::Records;
use crate::sim::replay::Replay;
use crate::sim::setup::daily::{DAY_MS, day_of, setup};
use crate::words::rules::rules_label;
use crate::words::text::counted;
use crate::words::time::{date, exact_time};

/// What the key of each day's table begins with.
pub const DAILY_KEY: &str = "daily ";
const NEWER: &str = "A new challenge is out";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_daily)
        .add_observer(recognise_daily)
        .add_observer(share_text)
        .add_systems(
            OnEnter(Screen::Play),
            (name_the_day, race_the_best).in_set(Entering::Extras),
        );
}

#[derive(Event, Clone)]
pub struct PlayDaily;

/// Beside an `Attempt` at the challenge of this day.
#[derive(Component)]
struct Daily(u64);

fn key(day: u64) -> String {
    format!("{DAILY_KEY}{}", date(day * DAY_MS))
}

/// The days in a row on which the challenge has been played. Today's may be yet to come.
pub fn streak(records: &Records, now_ms: u64) -> u32 {
    let is_played = |day: &u64| records.tables.contains_key(&key(*day));
    let today = now_ms / DAY_MS;
    (0..today).rev().take_while(is_played).count() as u32 + u32::from(is_played(&today))
}

fn play_daily(_: On<PlayDaily>, environment: Res<Environment>, mut commands: Commands) {
    commands.trigger(Play(setup(environment.now_ms() / DAY_MS)));
}

/// A day's very game counts for that day, however it was come by.
fn recognise_daily(
    new: On<Add, Attempt>,
    mut attempts: Query<&mut Attempt>,
    environment: Res<Environment>,
    mut commands: Commands,
) -> Result {
    let attempt = attempts.get_mut(new.entity)?.into_inner();
    let day = attempt
        .rules
        .seed()
        .and_then(|seed| day_of(&attempt.rules, seed, environment.now_ms()));
    if let Some((day, table)) = day.zip(attempt.table.as_mut()) {
        (table.key, table.label) = (key(day), format!("Daily {}", date(day * DAY_MS)));
        commands.entity(new.entity).insert(Daily(day));
    }
    Ok(())
}

fn name_the_day(attempt: Single<(&mut Attempt, &Daily)>, environment: Res<Environment>) {
    let (mut attempt, &Daily(day)) = attempt.into_inner();
    let newer = if day < environment.now_ms() / DAY_MS {
        format!("\n{NEWER}")
    } else {
        String::new()
    };
    attempt.goal = Some(format!(
        "Daily challenge of {}: {}{newer}",
        date(day * DAY_MS),
        rules_label(&attempt.rules)
    ));
}

fn best_of(day: u64, records: &Records) -> Option<Arc<Replay>> {
    Replay::unpack(records.best_but(&key(day), None)?.replay.as_ref()?)
        .ok()
        .map(Arc::new)
}

fn race_the_best(
    daily: Single<&Daily, Without<Racing>>,
    records: Res<Records>,
    mut commands: Commands,
) {
    if let Some(best) = best_of(daily.0, &records) {
        commands.trigger(ShowGhost(best));
    }
}

fn share_text(
    _: On<Add, Verdict>,
    attempt: Single<(&Daily, &mut Verdict)>,
    records: Res<Records>,
    environment: Res<Environment>,
) {
    let (&Daily(day), mut verdict) = attempt.into_inner();
    let share_text = |caption, replay: Arc<Replay>| {
        let (score, time) = (
            counted(replay.claim.scores[0], "point"),
            exact_time(replay.claim.time_ms),
        );
        ShareText {
            caption,
            words: format!("Snake daily {}: {score} in {time}\n", date(day * DAY_MS)),
            replay,
        }
    };
    let own = verdict.replay.clone();
    let better = best_of(day, &records).filter(|best| best.claim.standing() < own.claim.standing());
    verdict
        .boasts
        .extend(better.map(|best| share_text("Copy best", best)));
    verdict.boasts.push(share_text("Copy result", own));
    let today = environment.now_ms() / DAY_MS;
    if day < today {
        verdict.notes.push(NEWER.into());
        verdict.next = Some(("Today's", setup(today)));
    }
}
