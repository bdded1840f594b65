//! Input: presses wait in a queue, and each step takes one.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{CaptureApp, Grid, Hook, Move, Position, Progress, Snake, Step};
use crate::rules::Direction;

const QUEUED_TURNS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let take = take_turns
        .in_set(Step::Input)
        .after(Hook::Overrule)
        .before(Hook::Aimed);
    app.register_required_components::<Snake, TurnQueue>();
    app.capture::<TurnQueue>().add_systems(FixedUpdate, take);
}

/// The one road into the game, for people, pilots and replays alike.
#[derive(Component, Clone, Debug, Hash)]
pub struct TurnQueue(VecDeque<Direction>);

impl Default for TurnQueue {
    fn default() -> Self {
        Self(VecDeque::with_capacity(QUEUED_TURNS))
    }
}

impl TurnQueue {
    /// Queues a turn unless it is pointless, fatal or one too many, and says whether it did.
    pub fn press(&mut self, turn: Direction, snake: &Snake) -> bool {
        let last = self.0.back().copied().unwrap_or(snake.heading);
        let accepted =
            snake.is_alive() && self.0.len() < QUEUED_TURNS && can_turn(snake, last, turn);
        if accepted {
            self.0.push_back(turn);
        }
        accepted
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The turn that was queued last.
    pub fn newest(&self) -> Option<Direction> {
        self.0.back().copied()
    }
}

fn can_turn(snake: &Snake, from: Direction, to: Direction) -> bool {
    to != from && (to != from.opposite() || snake.body.len() == 1)
}

fn take_turns(
    mut snakes: Query<(&mut Snake, &mut TurnQueue, &mut Move)>,
    positions: Query<&Position>,
    grid: Res<Grid>,
    mut progress: ResMut<Progress>,
) -> Result {
    progress.step += 1;
    progress.time = progress.time + progress.step_time;
    for (mut snake, mut queue, mut next) in &mut snakes {
        *next = Move {
            from: positions.get(snake.head())?.0,
            ..default()
        };
        if !snake.is_alive() {
            continue;
        }
        // Checked again, because a one-cell snake may have grown since the press.
        if let Some(turn) = queue
            .0
            .pop_front()
            .filter(|turn| can_turn(&snake, snake.heading, *turn))
        {
            next.turned_from = Some(std::mem::replace(&mut snake.heading, turn));
        }
        next.to = Some(grid.board().adjacent(next.from, snake.heading));
    }
    Ok(())
}
