//! Sums many games up, with 95% intervals.

use serde::Serialize;

use crate::sim::game::{DiedOn, Snake, Snapshot};
use crate::sim::simulation::Simulation;

/// 95% of a normal distribution lies within so many standard deviations.
const Z: f64 = 1.959_964;

pub(super) struct Played {
    pub state: Snapshot,
    pub is_unfinished: bool,
    /// For each snake, up to its death or the end.
    steps: Vec<u32>,
}

impl Played {
    pub fn new(state: Snapshot, game: &mut Simulation) -> Self {
        let mut steps = vec![state.step; state.snakes.len()];
        for (snake, DiedOn(step)) in game.world.query::<(&Snake, &DiedOn)>().iter(&game.world) {
            steps[snake.index] = *step;
        }
        Self {
            state,
            steps,
            is_unfinished: game.progress().can_step(),
        }
    }
}

pub(super) struct Summary {
    games: u32,
    /// For each seat: its wins, and the sums of its scores and of its steps.
    seats: Vec<(u32, Sums, Sums)>,
}

/// Of the values, and of their squares.
#[derive(Clone, Copy, Default)]
struct Sums(u128, u128);

#[derive(Serialize)]
pub(super) struct Report {
    games: u32,
    seats: Vec<SeatReport>,
}

#[derive(Serialize)]
struct SeatReport {
    wins: u32,
    win_rate: Estimate,
    score: Estimate,
    steps: Estimate,
}

/// One game gives a mean no interval.
#[derive(Serialize)]
struct Estimate {
    mean: f64,
    low: Option<f64>,
    high: Option<f64>,
}

impl Summary {
    pub fn new(seats: usize) -> Self {
        Self {
            games: 0,
            seats: vec![Default::default(); seats],
        }
    }

    pub fn add(&mut self, played: &Played) {
        self.games += 1;
        for (seat, (wins, scores, steps)) in self.seats.iter_mut().enumerate() {
            *wins += u32::from(played.state.winner == Some(seat));
            for (sums, value) in [
                (scores, played.state.snakes[seat].score),
                (steps, played.steps[seat]),
            ] {
                *sums = Sums(
                    sums.0 + u128::from(value),
                    sums.1 + u128::from(value).pow(2),
                );
            }
        }
    }

    pub fn report(&self) -> Report {
        let report = |&(wins, scores, steps): &(u32, Sums, Sums)| SeatReport {
            wins,
            win_rate: Estimate::of_share(wins, self.games),
            score: Estimate::of_mean(scores, self.games),
            steps: Estimate::of_mean(steps, self.games),
        };
        Report {
            games: self.games,
            seats: self.seats.iter().map(report).collect(),
        }
    }
}

impl Estimate {
    fn new(mean: f64, middle: f64, reach: Option<f64>) -> Self {
        let rounded = |value: f64| (value * 1e4).round() / 1e4 + 0.0;
        let [low, high] = [-1.0, 1.0].map(|side| reach.map(|reach| rounded(middle + side * reach)));
        Self {
            mean: rounded(mean),
            low,
            high,
        }
    }

    /// Wilson's interval, which stays honest at no wins and at all.
    fn of_share(wins: u32, games: u32) -> Self {
        let (count, share) = (f64::from(games), f64::from(wins) / f64::from(games));
        let pull = Z * Z / count;
        let reach = Z * ((share * (1.0 - share) + pull / 4.0) / count).sqrt();
        Self::new(
            share,
            (share + pull / 2.0) / (1.0 + pull),
            Some(reach / (1.0 + pull)),
        )
    }

    /// Student's interval.
    fn of_mean(Sums(sum, squares): Sums, games: u32) -> Self {
        let (count, mean) = (f64::from(games), sum as f64 / f64::from(games));
        let variance = (u128::from(games) * squares - sum * sum) as f64 / (count * (count - 1.0));
        Self::new(
            mean,
            mean,
            (games > 1).then(|| student(games - 1) * (variance / count).sqrt()),
        )
    }
}

/// `Z` for a variance that is estimated with so many degrees of freedom: from the table at first, and
/// then by Fisher's expansion.
fn student(freedom: u32) -> f64 {
    let table = [
        12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262,
    ];
    let part = 1.0 / f64::from(freedom);
    let expansion = Z
        + part * (Z.powi(3) + Z) / 4.0
        + part * part * (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / 96.0;
    table
        .get(freedom as usize - 1)
        .copied()
        .unwrap_or(expansion)
}
