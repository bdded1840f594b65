//! The game as it probably is by now: the known game, played on as if nobody else had turned since.
//!
//! When that proves wrong, the known game is restored and played on again. This is called a rollback.
//!
//! Nobody crashes in a prediction, since a crash cannot be unseen. People mostly turn at the last
//! moment, so another player's snake that is about to crash takes a safe way. Any other, and one
//! with no safe way, stands still until the step is known.

use bevy::prelude::*;

use super::moves::Moves;
use crate::sim::game::{
    Capture, Dangers, Grid, Hazards, Hook, Move, Position, Progress, RuleApp, RunKind, Snake,
    TurnQueue,
};
use crate::sim::pilot;
use crate::sim::rules::{Cell, Rules};
use crate::sim::simulation::Simulation;

pub(super) struct Prediction {
    pub game: Simulation,
    /// The step that this client has come to. The game stays behind if it seems to have ended.
    pub step: u32,
}

/// Where the predicted game has departed from the rules, since the last rollback.
#[derive(Resource, Default)]
struct Guesses {
    first_step: Option<u32>,
    /// The snakes that stand still in place of a crash.
    held: Vec<usize>,
}

impl Prediction {
    /// The rules name the guests, whose turns may still be on their way.
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut game = Simulation::new((pilot::plugin, guessing_plugin));
        game.start_for(RunKind::Live, rules, seed);
        Self { game, step: 0 }
    }

    pub fn advance(&mut self, moves: &Moves) {
        self.step += 1;
        if self.game.progress().can_step() {
            moves.play_step(&mut self.game);
        }
    }

    /// Whether a snake has been spared a crash on this step or an earlier one.
    pub fn has_guessed_by(&self, step: u32) -> bool {
        let guesses = self.game.world.resource::<Guesses>();
        guesses.first_step.is_some_and(|first| first <= step)
    }

    /// Restores the known game and plays on.
    pub fn roll_back(&mut self, known: &Simulation, moves: &Moves) {
        Capture::of(&known.world).restore(&mut self.game.world);
        *self.game.world.resource_mut() = Guesses::default();
        self.step = self.step.max(known.progress().step);
        while self.game.progress().can_step() && self.game.progress().step < self.step {
            moves.play_step(&mut self.game);
        }
    }
}

/// The guesses join a step as an optional rule does.
fn guessing_plugin(app: &mut App) {
    app.init_resource::<Guesses>();
    RuleApp::new(app, |_| true)
        .on(Hook::Overrule, dodge)
        .on(Hook::Aimed, hold_back)
        .on(Hook::Reprieve, hold_back);
}

/// Turns each guest away from a crash, unless a turn of theirs has come for this step.
fn dodge(
    mut snakes: Query<(&Snake, &mut TurnQueue)>,
    positions: Query<&Position>,
    dangers: Dangers,
    hazards: Hazards,
    grid: Res<Grid>,
    rules: Res<Rules>,
    progress: Res<Progress>,
    mut guesses: ResMut<Guesses>,
) {
    let aim_of = |snake: &Snake, queue: &TurnQueue| {
        if !snake.is_alive() {
            return None;
        }
        let head = positions.get(snake.head()).ok()?.0;
        let way = queue.newest().unwrap_or(snake.heading);
        Some(grid.board().landing(head, way))
    };
    let mut aims: Vec<Cell> = Vec::new();
    for (snake, queue) in &snakes {
        aims.extend(aim_of(snake, queue));
    }
    for (snake, mut queue) in &mut snakes {
        let may_turn = rules.guest(snake.index).is_some() && queue.newest().is_none();
        if !may_turn {
            continue;
        }
        let Some(aim) = aim_of(snake, &queue) else {
            continue;
        };
        let meets_a_head = aims.iter().filter(|other| **other == aim).count() > 1;
        // Rating a move costs more than a snake's share of a step, and most moves are plainly safe.
        let is_clear =
            grid.board().contains(aim) && grid.is_free(aim) && hazards.blast_on(aim).is_none();
        if meets_a_head || (!is_clear && dangers.is_fatal(snake, snake.heading)) {
            let ways = dangers.safest_ways(snake);
            if !ways.contains(&snake.heading) && queue.press(ways[0], snake) {
                guesses.first_step.get_or_insert(progress.step + 1);
            }
        }
    }
}

/// Keeps a snake in its place from the step on which it would crash.
fn hold_back(
    snakes: Query<(&Snake, &mut Move)>,
    progress: Res<Progress>,
    mut guesses: ResMut<Guesses>,
) {
    for (snake, mut next) in snakes {
        if next.crash.take().is_some() {
            guesses.held.push(snake.index);
            guesses.first_step.get_or_insert(progress.step);
        }
        if guesses.held.contains(&snake.index) {
            next.to = None;
        }
    }
}
