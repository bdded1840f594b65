//! Estimates a mean or a share from a sample of games, with its 95% confidence interval.

use serde::Serialize;

/// 95% of a normal distribution lies within this many standard deviations of its mean.
const Z: f64 = 1.959_964;
/// The same figure for Student's distribution, with 1 to 9 degrees of freedom.
const STUDENTS_T: [f64; 9] = [
    12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262,
];

/// All that a mean and its interval need to know about a sample, besides its size.
#[derive(Clone, Copy, Default)]
pub(super) struct SampleSums {
    values: u128,
    squares: u128,
}

impl SampleSums {
    pub fn add(&mut self, value: u32) {
        self.values += u128::from(value);
        self.squares += u128::from(value).pow(2);
    }
}

/// A mean, and the ends of its interval if it has one.
#[derive(Serialize)]
pub(super) struct Estimate {
    mean: f64,
    low: Option<f64>,
    high: Option<f64>,
}

impl Estimate {
    /// Uses Wilson's interval, which stays honest when no game is won and when all are.
    pub fn of_share(wins: u32, games: u32) -> Self {
        let count = f64::from(games);
        let share = f64::from(wins) / count;
        // The fewer the games, the more the interval is pulled toward one half.
        let pull = Z * Z / count;
        let middle = (share + pull / 2.0) / (1.0 + pull);
        let margin = Z * ((share * (1.0 - share) + pull / 4.0) / count).sqrt() / (1.0 + pull);
        Self::with_interval(share, middle, margin)
    }

    /// Uses Student's interval, which needs at least two games.
    pub fn of_mean(sums: SampleSums, games: u32) -> Self {
        let count = f64::from(games);
        let mean = sums.values as f64 / count;
        if games < 2 {
            return Self {
                mean: rounded(mean),
                low: None,
                high: None,
            };
        }
        let spread = u128::from(games) * sums.squares - sums.values * sums.values;
        let variance = spread as f64 / (count * (count - 1.0));
        let margin = students_t(games - 1) * (variance / count).sqrt();
        Self::with_interval(mean, mean, margin)
    }

    fn with_interval(mean: f64, middle: f64, margin: f64) -> Self {
        Self {
            mean: rounded(mean),
            low: Some(rounded(middle - margin)),
            high: Some(rounded(middle + margin)),
        }
    }
}

/// Rounds to four decimals. Adding zero turns `-0.0` into `0.0`.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4 + 0.0
}

/// Returns what stands in for `Z` when the variance is itself estimated. Past the end of the
/// table, this uses the first terms of Fisher's expansion.
fn students_t(degrees_of_freedom: u32) -> f64 {
    if let Some(&from_table) = STUDENTS_T.get(degrees_of_freedom as usize - 1) {
        return from_table;
    }
    let degrees = f64::from(degrees_of_freedom);
    let first_term = (Z.powi(3) + Z) / (4.0 * degrees);
    let second_term = (5.0 * Z.powi(5) + 16.0 * Z.powi(3) + 3.0 * Z) / (96.0 * degrees * degrees);
    Z + first_term + second_term
}
