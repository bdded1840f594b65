//! Sums many games up for `--summary`.

use serde::Serialize;

use super::estimate::{Estimate, SampleSums};
use crate::sim::bots::BotPool;
use crate::sim::game::{DiedOn, Snake, Snapshot};
use crate::sim::simulation::Simulation;

/// The result of one game.
pub(super) struct PlayedGame {
    pub state: Snapshot,
    /// Whether the game was stopped before its end.
    pub is_unfinished: bool,
    /// The steps that each snake played, up to its death or the end.
    steps: Vec<u32>,
}

impl PlayedGame {
    pub fn new(state: Snapshot, game: &mut Simulation) -> Self {
        let mut steps = vec![state.step; state.snakes.len()];
        let mut dead_snakes = game.world.query::<(&Snake, &DiedOn)>();
        for (snake, DiedOn(step)) in dead_snakes.iter(&game.world) {
            // A snake that waits to respawn is still playing.
            if !snake.body.is_empty() {
                steps[snake.index] = *step;
            }
        }
        Self {
            state,
            steps,
            is_unfinished: game.progress().can_step(),
        }
    }
}

/// Running totals, which take no more memory for more games.
pub(super) struct Summary {
    games: u32,
    seats: Vec<SeatTotals>,
}

#[derive(Clone, Default)]
struct SeatTotals {
    wins: u32,
    scores: SampleSums,
    steps: SampleSums,
}

/// The line that `--summary` prints.
#[derive(Serialize)]
pub(super) struct SummaryReport {
    games: u32,
    seats: Vec<SeatReport>,
}

#[derive(Serialize)]
struct SeatReport {
    wins: u32,
    win_rate: Estimate,
    score: Estimate,
    steps: Estimate,
    /// Only a bot's seat has this field.
    #[serde(skip_serializing_if = "Option::is_none")]
    late_answers: Option<u64>,
}

impl Summary {
    pub fn new(seats: usize) -> Self {
        Self {
            games: 0,
            seats: vec![SeatTotals::default(); seats],
        }
    }

    pub fn add(&mut self, played: &PlayedGame) {
        self.games += 1;
        for (seat, totals) in self.seats.iter_mut().enumerate() {
            if played.state.winner == Some(seat) {
                totals.wins += 1;
            }
            totals.scores.add(played.state.snakes[seat].score);
            totals.steps.add(played.steps[seat]);
        }
    }

    pub fn report(&self, bots: Option<&BotPool>) -> SummaryReport {
        let mut seats = Vec::new();
        for (seat, totals) in self.seats.iter().enumerate() {
            seats.push(SeatReport {
                wins: totals.wins,
                win_rate: Estimate::of_share(totals.wins, self.games),
                score: Estimate::of_mean(totals.scores, self.games),
                steps: Estimate::of_mean(totals.steps, self.games),
                late_answers: bots.and_then(|bots| bots.late_answers(seat)),
            });
        }
        SummaryReport {
            games: self.games,
            seats,
        }
    }
}
