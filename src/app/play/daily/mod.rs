//! The daily challenge. Each day has a table of scores, whose best run is the ghost.

mod medals;
mod next_medal;

use std::sync::Arc;

use bevy::prelude::*;
pub use medals::{DAILY_KEY, is_played, medal_of_day, medals_won, streak, table_key};

use self::medals::{Daily, table_of_day};
use crate::app::environment::Environment;
use crate::app::play::race::{Racing, ShowGhost};
use crate::app::play::solo::Scoring;
use crate::app::session::{Attempt, Entering, Judging, Play, ShareText, Verdict, VerdictStage};
use crate::app::states::{Menu, Screen};
use crate::app::store::Records;
use crate::app::ui::{Reopen, Ui};
use crate::sim::replay::Replay;
use crate::sim::rules::Setup;
use crate::sim::setup::daily::{DAY_MS, day_of, medal_for, medal_scores, setup};
use crate::words::names::name_of_daily;
use crate::words::summary::RulesSummary;
use crate::words::text::labelled;
use crate::words::time::{clock_time, date};
use crate::words::{Phrase, phrase, tr};

pub(super) fn plugin(app: &mut App) {
    let on_new_day = (
        follow_the_date,
        name_the_day.run_if(resource_changed::<Today>),
    );
    app.add_plugins(next_medal::plugin)
        .init_resource::<Today>()
        .add_observer(play_daily)
        .add_observer(recognise_daily)
        .add_systems(
            OnEnter(Screen::Play),
            (name_the_day, race_the_best).in_set(Entering::Medals),
        )
        .add_systems(Update, on_new_day.chain().before(Ui::Flow))
        .add_systems(Judging, add_to_verdict.in_set(VerdictStage::Medal));
}

/// Starts today's challenge.
#[derive(Event, Clone)]
pub struct PlayDaily;

/// The player's own date. This resource changes when that does, and at no other time.
#[derive(Resource, Default, PartialEq)]
struct Today(u64);

/// The game may be left open overnight, on a menu that shows the day's medal or the streak.
fn follow_the_date(
    environment: Res<Environment>,
    menu: Res<State<Menu>>,
    mut today: ResMut<Today>,
    mut commands: Commands,
) {
    let is_new_day = today.set_if_neq(Today(environment.today())) && !today.is_added();
    if is_new_day && matches!(menu.get(), Menu::Title | Menu::Scores) {
        commands.trigger(Reopen);
    }
}

/// The challenge whose table has this key. A friend's clock may be a day ahead.
pub fn daily_setup(key: &str, now_ms: u64) -> Option<Setup> {
    let tomorrow = now_ms / DAY_MS + 1;
    let day = (0..=tomorrow).rev().find(|day| table_key(*day) == key)?;
    Some(setup(day))
}

/// What a day's challenge is called, if this is the key of its table.
pub fn daily_name(key: &str) -> Option<String> {
    name_of_daily(key.strip_prefix(DAILY_KEY)?)
}

fn play_daily(_: On<PlayDaily>, environment: Res<Environment>, mut commands: Commands) {
    commands.trigger(Play(setup(environment.today())));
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
        *table = table_of_day(day);
        commands.entity(new.entity).insert(Daily(day));
    }
    Ok(())
}

fn name_the_day(attempt: Single<(&mut Attempt, &Daily)>, environment: Res<Environment>) {
    let (mut attempt, &Daily(day)) = attempt.into_inner();
    let rules = attempt.rules.clone();
    let is_outdated = day < environment.today();
    attempt.goal = Some(Phrase::composed(move || {
        if is_outdated {
            tr!("daily-newer")
        } else {
            tr!("daily-goal", date = date(day * DAY_MS))
        }
    }));
    attempt.prize = Some(Phrase::composed(move || {
        format!("{}\n{}", RulesSummary::of(&rules), describe_medals(day))
    }));
}

fn describe_medals(day: u64) -> String {
    let mut offers = Vec::new();
    for (medal, score) in medal_scores(day) {
        offers.push(tr!("daily-medal-at", medal = medal.id(), score = score));
    }
    offers.join(" · ")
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
    attempt: Single<(&Daily, &mut Verdict)>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    environment: Res<Environment>,
) {
    let (&Daily(day), mut verdict) = attempt.into_inner();
    let own = verdict.replay.clone();
    let score = own.claim.scores[0];
    if let Some(medal) = medal_for(day, score) {
        verdict.awards.push(medal.picture());
        verdict
            .notes
            .push(phrase!("daily-medal-won", medal = medal.id()));
    }
    // The goal is the first medal that no run of the day has won.
    let won = medal_of_day(&records, day).max(medal_for(day, score));
    let mut medals = medal_scores(day).into_iter();
    if let Some((next, needed)) = medals.find(|(medal, _)| Some(*medal) > won) {
        let goal = phrase!("daily-medal-takes", medal = next.id(), count = needed);
        verdict.notes.push(goal);
    }

    let days_in_a_row = streak(&records, &environment);
    let mut texts = Vec::new();
    if let Some(best) = best_other_run(day, &scoring, &records)
        && best.claim.standing() < own.claim.standing()
    {
        let caption = phrase!("daily-copy-best");
        texts.push(share_text(caption, day, days_in_a_row, best));
    }
    let caption = phrase!("daily-copy-result");
    texts.push(share_text(caption, day, days_in_a_row, own));
    verdict.boasts = texts;

    let today = environment.today();
    if day < today {
        verdict.notes.push(phrase!("daily-newer"));
        verdict.next = Some((phrase!("daily-play-today"), setup(today)));
    }
}

fn share_text(caption: Phrase, day: u64, days_in_a_row: u32, replay: Arc<Replay>) -> ShareText {
    let run = replay.clone();
    ShareText {
        caption,
        words: Phrase::composed(move || boast(day, days_in_a_row, &run)),
        replay,
    }
}

fn boast(day: u64, days_in_a_row: u32, replay: &Replay) -> String {
    let score = replay.claim.scores[0];
    let time = clock_time(replay.claim.time_ms);
    let heading = tr!("daily-share-heading", date = date(day * DAY_MS));
    let result = tr!("daily-share-result", count = score, time = time);
    let mut words = format!("🐍 {heading}\n");
    match medal_for(day, score) {
        Some(medal) => {
            let line = labelled(&medal.name(), &result);
            words += &format!("{} {line}\n", medal.emoji());
        }
        None => words += &format!("🍎 {result}\n"),
    }
    if days_in_a_row > 1 {
        let line = tr!("daily-share-streak", count = days_in_a_row);
        words += &format!("🔥 {line}\n");
    }
    words
}
