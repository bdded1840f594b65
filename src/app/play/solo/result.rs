//! The result of a game with one snake.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::new_records::count_best_splits;
use super::scored_run::{ScoredRun, Scoring};
use super::timer::passed_splits;
use crate::app::session::{ResultCard, Verdict};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::Records;
use crate::sim::game::modes::target::is_against_clock;
use crate::sim::game::{Ending, Obstacle, Score, Snake, Splits};
use crate::sim::replay::Claim;
use crate::words::snakes::{crash_of, your_crash};
use crate::words::splits::split_name;
use crate::words::text::paragraph;
use crate::words::time::run_time;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result);
}

/// `Single` skips this system unless exactly one snake has a score, so versus never gets a solo
/// result. By now the records also hold what other windows have saved.
fn spawn_result(
    snake: Single<&Snake, With<Score>>,
    verdict: Single<&Verdict>,
    scoring: Res<Scoring>,
    records: Res<Records>,
    splits: Res<Splits>,
    settings: Res<Settings>,
    mut card: ResultCard,
) {
    let claim = &verdict.replay.claim;
    let rules = &verdict.replay.rules;
    // Whoever reaches a target has the same score, so there the time is what counts. A level and a
    // game with a given seed, such as the daily, have goals of their own.
    let is_plain = rules.level().is_none() && rules.seed().is_none();
    let is_speedrun = settings.timer && is_plain;
    let leads_with_time = is_speedrun || verdict.ending == Ending::Goal;
    let time = run_time(claim.time_ms, settings.timer || leads_with_time);
    let score = tr!("result-score", score = claim.scores[0]);
    let cause = cause_of_end(&snake, verdict.ending, rules.has_people());

    let mut notes = Vec::new();
    let mut picture = "apple";
    let mut title = title(&snake, &verdict);
    let mut split_lines = Vec::new();
    let mut main_line;
    if leads_with_time {
        picture = "icon-clock";
        main_line = time;
        notes.push(format!("{cause} · {score}"));
    } else {
        main_line = score;
        notes.push(tr!("result-end-and-time", end = cause, time = time));
    }

    if let Some(run) = &scoring.0 {
        let mut has_best_split = false;
        if has_ended_elsewhere(run, claim, &records) {
            notes.push(tr!("result-ended-elsewhere"));
        } else if !verdict.is_beaten && is_new_best(run, &verdict, &records) {
            picture = "icon-trophy";
            title = if snake.is_alive() {
                tr!("result-win-and-best")
            } else {
                tr!("new-best")
            };
            // A race or a campaign has a heading of its own.
            if verdict.headline.is_some() && leads_with_time {
                notes.insert(0, tr!("new-best"));
            } else if verdict.headline.is_some() {
                main_line = paragraph(&[tr!("new-best"), main_line]);
            }
        } else if !verdict.is_beaten && count_best_splits(&splits, run, &records) > 0 {
            title = tr!("result-best-split");
            has_best_split = true;
        }
        if settings.timer || has_best_split {
            split_lines = lines_of_splits(&splits, run, &records);
        }
    }

    let go_on = match &verdict.next {
        Some((caption, _)) => caption.to_string(),
        None => tr!("play-again"),
    };
    card.spawn(title, go_on, |rows| {
        if leads_with_time {
            rows.big_feature(picture, main_line);
            rows.note(notes.join("\n"));
        } else {
            rows.note(notes.join("\n"));
            rows.feature(picture, main_line);
        }
        if !split_lines.is_empty() {
            rows.figures(split_lines);
        }
    });
}

fn title(snake: &Snake, verdict: &Verdict) -> String {
    if snake.death.is_some() {
        tr!("result-game-over")
    } else if verdict.replay.rules.has_people() {
        tr!("result-win")
    } else {
        tr!("result-computer-wins")
    }
}

fn cause_of_end(snake: &Snake, ending: Ending, is_yours: bool) -> String {
    let Some(crash) = snake.death else {
        return match ending {
            Ending::Goal => tr!("result-target-reached"),
            Ending::Time => tr!("versus-time-up"),
            _ => tr!("result-board-full"),
        };
    };
    // The only other snake in a solo game is the twin of the mirror mode.
    let has_hit_twin = matches!(crash.obstacle, Obstacle::OtherSnake | Obstacle::HeadOn);
    match (is_yours, has_hit_twin) {
        (true, true) => tr!("result-your-twin"),
        (false, true) => tr!("result-its-twin"),
        (true, false) => your_crash(crash.obstacle),
        (false, false) => crash_of(&tr!("result-the-snake"), crash.obstacle),
    }
}

/// Whether another window has continued the same run, and filed another end for it first.
fn has_ended_elsewhere(run: &ScoredRun, claim: &Claim, records: &Records) -> bool {
    let filed = records.filed(&run.table.key, run.date_ms);
    filed.is_some_and(|filed| filed.score != claim.scores[0] || filed.time_ms != claim.time_ms)
}

fn is_new_best(run: &ScoredRun, verdict: &Verdict, records: &Records) -> bool {
    let claim = &verdict.replay.claim;
    let score = claim.scores[0];
    match records.best_but(&run.table.key, Some(run.date_ms)) {
        Some(best) => (score, Reverse(claim.time_ms)) > (best.score, Reverse(best.time_ms)),
        // A first try that falls short of its target is nothing to cheer.
        None if is_against_clock(&verdict.replay.rules) => verdict.ending == Ending::Goal,
        None => score > 0,
    }
}

fn lines_of_splits(splits: &Splits, run: &ScoredRun, records: &Records) -> Vec<[String; 3]> {
    let mut lines = Vec::new();
    for split in passed_splits(splits, run, records) {
        let gap = split.gap.unwrap_or_default();
        lines.push([split_name(split.which), split.time, gap]);
    }
    lines
}
