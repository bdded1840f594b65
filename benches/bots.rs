//! The pace of a game with the example bot: `cargo bench --bench bots`. It needs `python3`.

use std::process::Command;
use std::time::Instant;

const GAMES: u32 = 300;
const ROUNDS: usize = 3;

fn main() {
    let bot = best_steps_a_second(&["--bot", "python3 bots/greedy.py"]);
    let autopilot = best_steps_a_second(&["--autopilot"]);
    println!(
        "the example bot: {bot:.0} steps a second, {:.2} of the autopilot's {autopilot:.0}",
        bot / autopilot
    );
}

fn best_steps_a_second(steerer: &[&str]) -> f64 {
    let rates = (0..ROUNDS).map(|_| steps_a_second(steerer));
    rates.fold(0.0, f64::max)
}

fn steps_a_second(steerer: &[&str]) -> f64 {
    let words =
        format!("simulate --seed 0 --size 17x15 --games {GAMES} --max-steps 5000 --summary");
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command
        .args(words.split(' '))
        .args(steerer)
        .env("RAYON_NUM_THREADS", "1")
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    let start = Instant::now();
    let output = command.output().unwrap();
    let seconds = start.elapsed().as_secs_f64();

    let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let mean_steps = summary["seats"][0]["steps"]["mean"].as_f64().unwrap();
    f64::from(GAMES) * mean_steps / seconds
}
