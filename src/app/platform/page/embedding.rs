//! Tells a page that embeds the game of the score and the result.

use bevy::prelude::*;
use serde_json::json;

use super::bridge;
use crate::app::play::common::Verdict;
use crate::app::states::Screen;
use crate::sim::game::{Score, Snake};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(tell_result)
        .add_systems(Last, tell_score.run_if(in_state(Screen::Play)));
}

fn tell_score(snakes: Query<(&Snake, &Score), Changed<Score>>, mut told: Local<Option<u32>>) {
    let is_news = |(snake, score): &(&Snake, &Score)| {
        snake.index == 0 && told.replace(score.points) != Some(score.points)
    };
    for (_, score) in snakes.iter().filter(is_news) {
        bridge::tell_embedder(&format!(
            r#"{{"type":"snake:score","score":{}}}"#,
            score.points
        ));
    }
}

fn tell_result(_: On<Add, Verdict>, verdict: Single<&Verdict>) {
    let claim = &verdict.replay.claim;
    let result = json!({
        "type": "snake:result",
        "outcome": verdict.outcome.name(),
        "winner": verdict.outcome.winner(),
        "scores": claim.scores,
        "steps": claim.steps,
        "time_ms": claim.time_ms,
    });
    bridge::tell_embedder(&result.to_string());
}
