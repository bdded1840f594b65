//! `target N`: the game is decided once a snake has eaten N apples.

use bevy::prelude::*;

use crate::game::{Game, GoalReached, Score, Step};
use crate::rules::options::TARGET;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, watch_for_target.in_set(Step::Growth));
}

fn watch_for_target(game: Res<Game>, scores: Query<&Score>, mut goal: ResMut<GoalReached>) {
    if let Some(target) = game.options.count(&TARGET) {
        goal.0 |= scores.iter().any(|score| score.apples >= target);
    }
}
