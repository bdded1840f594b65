//! The result of a game with one snake.

use std::cmp::Reverse;

use bevy::prelude::*;

use super::scoring::{ScoredRun, Scoring};
use super::timer::passed;
use crate::app::play::common::{Home, Verdict, result_menu, words};
use crate::app::settings::Settings;
use crate::app::states::Menu;
use crate::app::store::{Records, Run};
use crate::app::ui::{feature, note};
use crate::sim::game::{Ending, Obstacle, Score, Snake, Splits};
use crate::sim::replay::Claim;
use crate::words::text::capitalised;
use crate::words::time::exact_time;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result);
}

/// With several seats it does not run. By now the records hold what other windows have saved too.
fn spawn_result(
    snake: Single<&Snake, With<Score>>,
    verdict: Single<&Verdict>,
    (scoring, records, splits): (Res<Scoring>, Res<Records>, Res<Splits>),
    (settings, home): (Res<Settings>, Res<Home>),
    mut commands: Commands,
) {
    let (rules, claim) = (&verdict.replay.rules, &verdict.replay.claim);
    let winner = if rules.has_people() {
        "You win!"
    } else {
        "The computer wins"
    };
    let (title, cause) = match (snake.death, verdict.ending) {
        (Some(crash), _) if matches!(crash.obstacle, Obstacle::OtherSnake | Obstacle::HeadOn) => {
            ("Game Over", "Ran into its twin".into())
        }
        (Some(crash), _) => (
            "Game Over",
            capitalised(&words::crash(crash.obstacle, false)),
        ),
        (None, Ending::Goal) => (winner, "Target reached".into()),
        (None, _) => (winner, "The board is full".into()),
    };
    let (time, score) = (
        exact_time(claim.time_ms),
        format!("Score {}", claim.scores[0]),
    );
    // Whoever reaches a target has the same score, so there the time is what counts.
    let (lead, aside) = match verdict.ending {
        Ending::Goal => (time, format!("{cause} · {score}")),
        _ => (score, format!("{cause} after {time}")),
    };
    let mut notes = vec![aside];
    let mut is_new_best = false;
    if let Some(run) = &scoring.0 {
        let counts = is_on_file(run, claim, &records);
        let beats = |other: &Run| {
            (claim.scores[0], Reverse(claim.time_ms)) > (other.score, Reverse(other.time_ms))
        };
        let other = records.best_but(&run.heading.key, Some(run.date_ms));
        is_new_best =
            counts && !verdict.is_beaten && claim.scores[0] > 0 && other.is_none_or(beats);
        notes.extend(
            (!counts)
                .then(|| "This run had ended in another window, and counts only there.".into()),
        );
        for split in passed(&splits, run, &records)
            .into_iter()
            .filter(|_| settings.timer)
        {
            let gap = split.gap.map_or(String::new(), |gap| format!(" ({gap})"));
            notes.push(format!("{}: {}{gap}", split.name, split.time));
        }
    }
    let (picture, cheer) = match (is_new_best, verdict.ending) {
        (true, _) => ("icon-trophy", "New best! "),
        (false, Ending::Goal) => ("icon-clock", ""),
        (false, _) => ("apple", ""),
    };
    let lines = (
        Spawn(note(&notes.join("\n"))),
        Spawn(feature(picture.into(), &format!("{cheer}{lead}"))),
    );
    let go_on = verdict
        .next
        .as_ref()
        .map_or("Play again", |(caption, _)| caption);
    commands.spawn(result_menu(&verdict, *home, title, go_on, lines));
}

fn is_on_file(run: &ScoredRun, claim: &Claim, records: &Records) -> bool {
    let filed = records
        .tables
        .get(&run.heading.key)
        .and_then(|table| table.summary_of(run.date_ms));
    filed.is_none_or(|filed| (filed.score, filed.time_ms) == (claim.scores[0], claim.time_ms))
}
