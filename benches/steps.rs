//! The speed of a step with no window: `cargo bench --bench steps`.

mod common;
#[path = "common/lap.rs"]
mod lap;

use std::sync::Arc;
use std::time::{Duration, Instant};

use snake::internal::game::modes::modes;
use snake::internal::pilot;
use snake::internal::rules::{Rules, Setup};
use snake::internal::setup::{read_level, resolve};
use snake::internal::simulation::Simulation;

const STEPS: u32 = 200_000;
const MODE_STEPS: u32 = 8000;
const LONG_MODE_LENGTH: u32 = 2048;
const ROUNDS: usize = 9;

fn main() {
    let mut games = [4, 60_000].map(lap::grown_snake);
    let mut best_seconds = [f64::MAX; 2];
    // The two games take turns, so that other programs slow both alike.
    for _ in 0..ROUNDS {
        for (game, best) in games.iter_mut().zip(&mut best_seconds) {
            let start = Instant::now();
            for _ in 0..STEPS {
                lap::step(game);
            }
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
    time_modes();
    time_crowded_starts();
    time_flying_shields();
}

/// Each step is timed by itself, so that the median leaves the meals out.
fn time_modes() {
    for mode in modes() {
        let mut games = [LONG_MODE_LENGTH / 32, LONG_MODE_LENGTH].map(|length| {
            let mut game = Simulation::new(pilot::plugin);
            game.start(
                common::rules(&format!(
                    "size=256x256 wrap length={length} {}",
                    mode.option.name
                )),
                1,
            );
            game
        });
        let mut times = [Vec::new(), Vec::new()];
        // A snake is at its length after as many steps.
        for step in 0..MODE_STEPS {
            for (game, times) in games.iter_mut().zip(&mut times) {
                let start = Instant::now();
                lap::step(game);
                if step >= LONG_MODE_LENGTH {
                    times.push(start.elapsed());
                }
            }
        }
        let [short, long] = times.map(|mut times| {
            times.sort();
            times[times.len() / 2]
        });
        println!(
            "{}: {short:.1?} a step; at 32 times the length, {:.2} times that",
            mode.option.name,
            long.div_duration_f64(short)
        );
    }
}

/// A 128x128 level whose first cells are all apples.
fn orchard(mode: &str, apples: usize) -> Rules {
    const SIDE: usize = 128;
    let mut cells = vec!['.'; SIDE * SIDE];
    cells[..apples].fill('*');
    // The middle rows have no apples, which leaves room for a twin.
    cells[SIDE * SIDE / 2 + SIDE / 4] = '>';
    let rows: Vec<String> = cells.chunks(SIDE).map(String::from_iter).collect();
    let text = format!("{mode}: yes\n{}", rows.join("\n"));
    let level = read_level("orchard", text.as_bytes()).expect("the level is sound");
    let setup = Setup {
        level: Some(Arc::new(level)),
        ..Setup::default()
    };
    resolve(&setup).expect("the rules work")
}

/// These modes do something for each apple of a level as it starts.
fn time_crowded_starts() {
    let mut game = Simulation::new(pilot::plugin);
    for mode in ["warp-apples", "poison", "shields", "mirror"] {
        let [few, many] = [790, 7900].map(|apples| {
            let rules = orchard(mode, apples);
            let mut best = Duration::MAX;
            for _ in 0..ROUNDS {
                let start = Instant::now();
                game.start(rules.clone(), 1);
                best = best.min(start.elapsed());
            }
            best
        });
        println!(
            "{mode}: {many:.1?} to start with 7,900 apples, {:.1} times as long as with a tenth",
            many.div_duration_f64(few)
        );
    }
}

/// Whenever shielded apples move, each is checked for an open side that a head can reach.
fn time_flying_shields() {
    let [bare, shielded] = ["wings", "wings shields"].map(|modes| {
        let mut game = Simulation::new(pilot::plugin);
        game.start(
            common::rules(&format!("size=256x256 peaceful apples=100 {modes}")),
            1,
        );
        let start = Instant::now();
        for _ in 0..MODE_STEPS {
            game.step();
        }
        start.elapsed() / MODE_STEPS
    });
    println!(
        "100 flying apples on 256x256: {shielded:.1?} a step with shields, {:.1} times as long as without",
        shielded.div_duration_f64(bare)
    );
}
