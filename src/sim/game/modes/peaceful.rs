//! `peaceful`: nothing kills.

use bevy::prelude::*;

use super::OptionalRule;
use super::wrap::open_edges;
use crate::sim::game::{
    Cue, Ending, GoalReached, Grid, Hook, Move, Obstacle, RuleApp, Snake, SnakeTraits,
};
use crate::sim::rules::options::{OptionOf, switch};

pub const PEACEFUL: OptionOf<bool> = switch("peaceful");
pub const RULE: OptionalRule = OptionalRule {
    reshape: open_edges,
    is_solo: true,
    ..OptionalRule::new(&PEACEFUL.0, plugin).pictured("mode-peaceful")
};

fn plugin(rule: &mut RuleApp) {
    rule.on(Hook::Start, |mut traits: ResMut<SnakeTraits>| {
        traits.is_immortal = true
    })
    .on(Hook::Judge, spare_snakes)
    .on(Hook::Fed, watch_length);
}

/// A snake keeps facing what stopped it, so two turns get it out of a dead end.
fn spare_snakes(
    moves: Query<&mut Move>,
    mut cues: MessageWriter<Cue>,
    mut was_stopped: Local<bool>,
) {
    let mut is_stopped = false;
    for mut next in moves {
        if let Some(Obstacle::Solid(_) | Obstacle::Edge) =
            next.crash.take().map(|crash| crash.obstacle)
        {
            (next.to, is_stopped) = (None, true);
        }
    }
    if !std::mem::replace(&mut *was_stopped, is_stopped) && is_stopped {
        cues.write(Cue::sound("bump"));
    }
}

fn watch_length(snakes: Query<&Snake>, grid: Res<Grid>, mut goal: ResMut<GoalReached>) {
    let length: usize = snakes.iter().map(|snake| snake.body.len()).sum();
    if (1..=length).contains(&grid.board().apple_cells().len()) {
        goal.0 = goal.0.or(Some(Ending::FullBoard));
    }
}
