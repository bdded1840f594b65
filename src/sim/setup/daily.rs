//! The daily challenge: one game a day, the same for everyone.

use rand::Rng;

use crate::sim::rules::options::{SEED, SIZE, STEP_MS};
use crate::sim::rules::streams::{Purpose, index_below, stream};
use crate::sim::rules::{Options, Rules, Setup};

pub const DAY_MS: u64 = 86_400_000;

// Players on different releases must get the same day, so these lists never change.
const BOARDS: [(i32, i32); 6] = [(12, 12), (15, 15), (17, 15), (16, 20), (20, 20), (21, 17)];
const STEPS_MS: [u32; 3] = [100, 115, 130];
const TWISTS: [(&str, &str); 6] = [
    ("wrap", "yes"),
    ("apples", "3"),
    // Longer than the way across the largest of the boards, so every apple can be reached.
    ("apple-timeout", "45"),
    ("speed-up", "yes"),
    ("bonus", "yes"),
    ("sprouting-walls", "yes"),
];
const TWISTS_A_DAY: usize = 2;
/// From 2027-02-01 on, one of these takes the place of a twist.
const MODES: [&str; 13] = [
    "warp-apples",
    "poison",
    "mirror",
    "keys",
    "holes",
    "magnet",
    "statues",
    "wings",
    "mines",
    "boxes",
    "swap-ends",
    "shields",
    "darkness",
];
const FIRST_DAY_OF_MODES: u64 = 20_850;

/// So far back, a game is recognised as a day's.
const REMEMBERED_DAYS: u64 = 3660;

/// The day whose very game this is. A friend's clock may be a day ahead.
pub fn day_of(rules: &Rules, seed: u64, now_ms: u64) -> Option<u64> {
    let tomorrow = now_ms / DAY_MS + 1;
    let mut days = (tomorrow.saturating_sub(REMEMBERED_DAYS)..=tomorrow).rev();
    let day = days.find(|day| stream(*day, Purpose::DAILY, 0).next_u64() == seed)?;
    (setup(day).resolve().ok()?.key() == rules.key()).then_some(day)
}

/// The game for a UTC day, counted from 1970-01-01.
pub fn setup(day: u64) -> Setup {
    let mut draws = stream(day, Purpose::DAILY, 0);
    let mut options = Options::default()
        .with(&SEED, draws.next_u64())
        .with(&SIZE, BOARDS[index_below(&mut draws, BOARDS.len())])
        .with(&STEP_MS, STEPS_MS[index_below(&mut draws, STEPS_MS.len())]);
    let mut twists = TWISTS.to_vec();
    for number in 0..TWISTS_A_DAY {
        let (name, value) = match number == 0 && day >= FIRST_DAY_OF_MODES {
            true => (MODES[index_below(&mut draws, MODES.len())], "yes"),
            false => twists.remove(index_below(&mut draws, twists.len())),
        };
        options
            .parse(name, value)
            .expect("the tests play ten years of days");
    }
    options.into()
}
