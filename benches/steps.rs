//! The speed of a step with no window: `cargo bench --bench steps`.

mod common;
#[path = "common/lap.rs"]
mod lap;

use std::time::Instant;

const STEPS: u32 = 200_000;
const ROUNDS: usize = 9;

fn main() {
    let mut games = [4, 60_000].map(lap::grown_snake);
    let mut best_seconds = [f64::MAX; 2];
    // In turns, so that both meet the same machine.
    for _ in 0..ROUNDS {
        for (game, best) in games.iter_mut().zip(&mut best_seconds) {
            let start = Instant::now();
            (0..STEPS).for_each(|_| lap::step(game));
            *best = best.min(start.elapsed().as_secs_f64());
        }
    }
    let [short, long] = best_seconds;
    println!(
        "steps a second at length 4: {:.0}",
        f64::from(STEPS) / short
    );
    println!(
        "a step at length 60,000 against length 4: {:.2} times",
        long / short
    );
}
