//! Input: presses wait in a queue, and each step takes one.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::hooks::run_hooks;
use super::{
    CaptureApp, Crash, Grid, Hook, Move, Obstacle, Position, Progress, Snake, Step, Turns,
};
use crate::sim::rules::Direction;

const QUEUED_TURNS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let take = (run_hooks(Hook::Overrule..=Hook::Overrule), take_turns)
        .chain()
        .in_set(Turns::Take);
    let redirect = run_hooks(Hook::Aimed..=Hook::Redirect)
        .in_set(Step::Input)
        .after(Turns::Taken);
    app.register_required_components::<Snake, TurnQueue>();
    app.capture::<TurnQueue>()
        .add_systems(FixedUpdate, (take, redirect));
}

/// The one road into the game, for people, pilots and replays alike.
#[derive(Component, Clone, Debug, Hash)]
pub struct TurnQueue {
    turns: VecDeque<Direction>,
    /// Meanwhile no step takes a turn.
    pub is_held: bool,
    /// The next step takes the snake out of the game.
    pub gives_up: bool,
}

impl Default for TurnQueue {
    fn default() -> Self {
        Self {
            turns: VecDeque::with_capacity(QUEUED_TURNS),
            is_held: false,
            gives_up: false,
        }
    }
}

impl TurnQueue {
    /// Queues a turn unless it is pointless, fatal or one too many, and says whether it did.
    pub fn press(&mut self, turn: Direction, snake: &Snake) -> bool {
        let last = self.turns.back().copied().unwrap_or(snake.heading);
        let accepted =
            snake.is_alive() && self.turns.len() < QUEUED_TURNS && can_turn(snake, last, turn);
        if accepted {
            self.turns.push_back(turn);
        }
        accepted
    }

    pub fn clear(&mut self) {
        self.turns.clear();
    }

    /// Takes the turn that is next, for a game that is stepped elsewhere.
    pub fn pop(&mut self) -> Option<Direction> {
        self.turns.pop_front()
    }

    /// The turn that was queued last.
    pub fn newest(&self) -> Option<Direction> {
        self.turns.back().copied()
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
    progress.begin_step();
    for (mut snake, mut queue, mut next) in &mut snakes {
        *next = Move {
            from: positions.get(snake.head())?.0,
            ..default()
        };
        if !snake.is_alive() {
            continue;
        }
        if queue.gives_up {
            let (obstacle, cell) = (Obstacle::GaveUp, next.from);
            next.crash = Some(Crash { obstacle, cell });
            continue;
        }
        // Checked again, because a one-cell snake may have grown since the press.
        if !queue.is_held
            && let Some(turn) = queue
                .turns
                .pop_front()
                .filter(|turn| can_turn(&snake, snake.heading, *turn))
        {
            next.turned_from = Some(std::mem::replace(&mut snake.heading, turn));
        }
        next.to = Some(grid.board().adjacent(next.from, snake.heading));
    }
    Ok(())
}
