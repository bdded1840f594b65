//! The result of a game with one snake.

use bevy::prelude::*;

use super::scoring::Scoring;
use crate::game::{Ending, Obstacle, Score, Snake};
use crate::play::common::{Verdict, result_menu, words};
use crate::rules::text::capitalised;
use crate::states::Menu;
use crate::ui::words::clock_time;
use crate::ui::{feature, note};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Result), spawn_result);
}

/// With several seats it does not run.
fn spawn_result(
    snake: Single<&Snake, With<Score>>,
    verdict: Single<&Verdict>,
    scoring: Res<Scoring>,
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
    let (picture, cheer) = if scoring.is_new_best {
        ("icon-trophy", "New best! ")
    } else {
        ("apple", "")
    };
    let lines = (
        Spawn(note(&format!(
            "{cause} after {}",
            clock_time(claim.time_ms)
        ))),
        Spawn(feature(
            picture.into(),
            &format!("{cheer}Score {}", claim.scores[0]),
        )),
    );
    let go_on = if verdict.next.is_some() {
        "Next level"
    } else {
        "Play again"
    };
    commands.spawn(result_menu(&verdict, title, go_on, lines));
}
