//! The pace of a game with the example bot: `cargo bench --bench bots`. It needs `python3`.

use std::process::Command;
use std::time::Instant;

fn steps_a_second(steerer: &[&str]) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command
        .args("simulate --seed 0 --size 17x15 --games 300 --max-steps 5000 --summary".split(' '))
        .args(steerer);
    let start = Instant::now();
    let output = command
        .env("RAYON_NUM_THREADS", "1")
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .output()
        .unwrap();
    let summary: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    300.0 * summary["seats"][0]["steps"]["mean"].as_f64().unwrap() / start.elapsed().as_secs_f64()
}

fn main() {
    let best = |steerer: &[&str]| (0..3).map(|_| steps_a_second(steerer)).fold(0.0, f64::max);
    let (bot, built_in) = (
        best(&["--bot", "python3 bots/greedy.py"]),
        best(&["--autopilot"]),
    );
    println!(
        "the example bot: {bot:.0} steps a second, {:.2} of the autopilot's {built_in:.0}",
        bot / built_in
    );
}
