//! The daily challenge: one game a day, the same for everyone.

use rand::Rng;

use super::options::{self, Spec};
use super::streams::{Purpose, index_below, stream};
use super::{Options, Setup, Value};

pub const DAY_MS: u64 = 86_400_000;

// Players on different releases must get the same day, so these lists never change.
const BOARDS: [(i32, i32); 6] = [(12, 12), (15, 15), (17, 15), (16, 20), (20, 20), (21, 17)];
const STEPS_MS: [u64; 3] = [100, 115, 130];
const TWISTS: [(&Spec, Value); 6] = [
    (&options::WRAP, Value::Switch(true)),
    (&options::APPLES, Value::Number(3)),
    // Longer than the way across the largest of the boards, so every apple can be reached.
    (&options::APPLE_TIMEOUT, Value::Number(45)),
    (&options::SPEED_UP, Value::Switch(true)),
    (&options::BONUS, Value::Switch(true)),
    (&options::SPROUTING_WALLS, Value::Switch(true)),
];
const TWISTS_A_DAY: usize = 2;

/// The game for a UTC day, counted from 1970-01-01.
pub fn setup(day: u64) -> Setup {
    let mut draws = stream(day, Purpose::Daily, 0);
    let mut options = Options::default();
    options.set(&options::SEED, Value::Number(draws.next_u64()));
    let (width, height) = BOARDS[index_below(&mut draws, BOARDS.len())];
    options.set(&options::SIZE, Value::Size(width, height));
    options.set(
        &options::STEP_MS,
        Value::Number(STEPS_MS[index_below(&mut draws, STEPS_MS.len())]),
    );
    let mut twists = TWISTS.to_vec();
    for _ in 0..TWISTS_A_DAY {
        let (spec, value) = twists.remove(index_below(&mut draws, twists.len()));
        options.set(spec, value);
    }
    Setup {
        options,
        level: None,
    }
}
