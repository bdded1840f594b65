//! The daily challenge. Each day has a table of scores, whose best run is the ghost.

mod medals;

use std::sync::Arc;

use bevy::prelude::*;
use medals::date_of;
pub use medals::{DAILY_KEY, medal_of_day, medals_won, streak, table_key};

use super::common::{Attempt, Entering, Play, ShareText, Verdict};
use super::race::{Racing, ShowGhost, judge_race};
use super::solo::{Scoring, open_run};
use crate::app::environment::Environment;
use crate::app::states::Screen;
use crate::app::store::Records;
use crate::app::ui::Ui;
use crate::sim::replay::Replay;
use crate::sim::rules::Setup;
use crate::sim::setup::daily::{DAY_MS, day_of, medal_for, medal_scores, setup};
use crate::words::summary::RulesSummary;
use crate::words::text::counted;
use crate::words::time::clock_time;

const NEWER_CHALLENGE: &str = "A new challenge is out";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play_daily)
        .add_observer(recognise_daily)
        .add_systems(
            OnEnter(Screen::Play),
            (name_the_day, race_the_best.after(open_run)).in_set(Entering::Extras),
        )
        .add_systems(Update, add_to_verdict.after(judge_race).in_set(Ui::Flow));
}

/// Starts today's challenge.
#[derive(Event, Clone)]
pub struct PlayDaily;

/// Beside an `Attempt` at the challenge of this day, which is counted from 1970-01-01 in UTC.
#[derive(Component)]
struct Daily(u64);

fn today(environment: &Environment) -> u64 {
    environment.now_ms() / DAY_MS
}

/// The challenge whose table has this key. A friend's clock may be a day ahead.
pub fn daily_setup(key: &str, now_ms: u64) -> Option<Setup> {
    let tomorrow = now_ms / DAY_MS + 1;
    let day = (0..=tomorrow).rev().find(|day| table_key(*day) == key)?;
    Some(setup(day))
}

fn play_daily(_: On<PlayDaily>, environment: Res<Environment>, mut commands: Commands) {
    commands.trigger(Play(setup(today(&environment))));
}

/// A game with a day's rules and seed counts for that day, even if it came from a link or a race.
fn recognise_daily(
    new: On<Add, Attempt>,
    mut attempts: Query<&mut Attempt>,
    environment: Res<Environment>,
    mut commands: Commands,
) -> Result {
    let mut attempt = attempts.get_mut(new.entity)?;
    if let Some(seed) = attempt.rules.seed()
        && let Some(day) = day_of(&attempt.rules, seed, environment.now_ms())
        && let Some(table) = &mut attempt.table
    {
        table.key = table_key(day);
        table.label = format!("Daily {}", date_of(day));
        commands.entity(new.entity).insert(Daily(day));
    }
    Ok(())
}

fn name_the_day(attempt: Single<(&mut Attempt, &Daily)>, environment: Res<Environment>) {
    let (mut attempt, &Daily(day)) = attempt.into_inner();
    let mut lines = vec![
        format!("Daily challenge of {}", date_of(day)),
        RulesSummary::of(&attempt.rules).to_string(),
    ];
    if day < today(&environment) {
        lines.push(NEWER_CHALLENGE.into());
    }
    attempt.goal = Some(lines.join("\n"));
    let medals = medal_scores(day).map(|(medal, score)| format!("{} at {score}", medal.name()));
    attempt.prize = Some(medals.join(" · "));
}

/// The replay of the day's best run, other than the run on the board.
///
/// A run that is being continued is in the table already, and must not race its own first half.
fn best_other_run(day: u64, scoring: &Scoring, records: &Records) -> Option<Arc<Replay>> {
    let own_date_ms = scoring.0.as_ref().map(|run| run.date_ms);
    let best = records.best_but(&table_key(day), own_date_ms)?;
    let replay = Replay::unpack(best.replay.as_ref()?).ok()?;
    Some(Arc::new(replay))
}

fn race_the_best(
    daily: Single<&Daily, Without<Racing>>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    mut commands: Commands,
) {
    if let Some(best) = best_other_run(daily.0, &scoring, &records) {
        commands.trigger(ShowGhost(best));
    }
}

/// Offers the result and the day's best to copy, and today's challenge if this one is older.
fn add_to_verdict(
    attempt: Single<(&Daily, &mut Verdict), Added<Verdict>>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    environment: Res<Environment>,
) {
    let (&Daily(day), mut verdict) = attempt.into_inner();
    let own = verdict.replay.clone();
    let score = own.claim.scores[0];
    if let Some(medal) = medal_for(day, score) {
        verdict.awards.push(medal.picture());
        verdict.notes.push(format!("{} medal!", medal.name()));
    }
    if let Some((next, needed)) = medal_scores(day)
        .into_iter()
        .find(|(_, needed)| score < *needed)
    {
        verdict
            .notes
            .push(format!("{} takes {needed} points.", next.name()));
    }

    let days_in_a_row = streak(&records, environment.now_ms());
    let mut texts = Vec::new();
    if let Some(best) = best_other_run(day, &scoring, &records)
        && best.claim.standing() < own.claim.standing()
    {
        texts.push(share_text("Copy best", day, days_in_a_row, best));
    }
    texts.push(share_text("Copy result", day, days_in_a_row, own));
    // The last text gets the result's own button, and in a friend's race that is Send it back.
    verdict.boasts.splice(0..0, texts);

    let today = today(&environment);
    if day < today {
        verdict.notes.push(NEWER_CHALLENGE.into());
        verdict.next = Some(("Today's", setup(today)));
    }
}

fn share_text(
    caption: &'static str,
    day: u64,
    days_in_a_row: u32,
    replay: Arc<Replay>,
) -> ShareText {
    let score = counted(replay.claim.scores[0], "point");
    let time = clock_time(replay.claim.time_ms);
    let mut words = format!("🐍 Snake daily {}\n", date_of(day));
    match medal_for(day, replay.claim.scores[0]) {
        Some(medal) => words += &format!("{} {}: {score} in {time}\n", medal.emoji(), medal.name()),
        None => words += &format!("🍎 {score} in {time}\n"),
    }
    if days_in_a_row > 1 {
        words += &format!("🔥 {days_in_a_row} days in a row\n");
    }
    ShareText {
        caption,
        words,
        replay,
    }
}
