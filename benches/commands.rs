//! Each command against the core that plays the same games: `cargo bench --bench commands`. It needs
//! `python3`.

mod common;

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use snake::internal::pilot;
use snake::internal::simulation::Simulation;

const ROUNDS: usize = 3;

/// A run of games whose seeds count up from 0.
struct Series {
    options: &'static str,
    games: u64,
    max_steps: u32,
}

const LONG_GAMES: [Series; 3] = [
    Series::of_one("size=23x18 autopilot", 30_000),
    Series::of_one("size=200x150 length=3000 autopilot", 10_000),
    Series::of_one("preset=arena players=0 rivals=32", 1000),
];
const SHORT_GAMES: Series = Series {
    options: "size=12x12",
    games: 20_000,
    max_steps: 100,
};
const GAMES_OF_A_BOT: Series = Series {
    options: "size=17x15",
    games: 300,
    max_steps: 5000,
};

fn main() {
    let start_up = best_of(|| run(snake().args(["simulate", "--max-steps=1"])));
    println!("simulate, one step: {start_up:.1?}");

    let folder = tempfile::tempdir().unwrap();
    let replay = folder.path().join("run.replay");
    for series in LONG_GAMES {
        let core = best_of(|| series.play());
        println!("{}: the core takes {core:.1?}", series.options);
        compare("simulate", &mut series.command(), core);
        compare("--trace", series.command().arg("--trace"), core);
        compare(
            "--record",
            series.command().arg("--record").arg(&replay),
            core,
        );
        compare("verify", snake().arg("verify").arg(&replay), core);
    }

    let core = best_of(|| SHORT_GAMES.play());
    println!(
        "{} short games: the core takes {core:.1?}",
        SHORT_GAMES.games
    );
    compare("--games", &mut SHORT_GAMES.command(), core);
    compare("--summary", SHORT_GAMES.command().arg("--summary"), core);

    let bot = steps_a_second(&["--bot", "python3 bots/greedy.py"]);
    let autopilot = steps_a_second(&["--autopilot"]);
    println!(
        "the example bot: {bot:.0} steps a second, {:.2} of the autopilot's {autopilot:.0}",
        bot / autopilot
    );
}

impl Series {
    const fn of_one(options: &'static str, max_steps: u32) -> Self {
        Self {
            options,
            games: 1,
            max_steps,
        }
    }

    fn play(&self) {
        let rules = common::rules(self.options);
        let mut game = Simulation::new(pilot::plugin);
        for seed in 0..self.games {
            game.start(rules.clone(), seed);
            while game.progress().can_step() && game.progress().step < self.max_steps {
                game.step();
            }
        }
    }

    fn command(&self) -> Command {
        let mut command = snake();
        command.args(["simulate", "--seed=0"]);
        command.arg(format!("--max-steps={}", self.max_steps));
        command.args(self.options.split(' ').map(|option| format!("--{option}")));
        if self.games > 1 {
            command.arg(format!("--games={}", self.games));
        }
        command
    }
}

fn snake() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command.env("RAYON_NUM_THREADS", "1");
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    command
}

fn run(command: &mut Command) {
    assert!(command.stdout(Stdio::null()).status().unwrap().success());
}

fn best_of(mut work: impl FnMut()) -> Duration {
    let mut best = Duration::MAX;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        work();
        best = best.min(start.elapsed());
    }
    best
}

fn compare(name: &str, command: &mut Command, core: Duration) {
    let ratio = best_of(|| run(command)).div_duration_f64(core);
    println!("  {name}: {ratio:.2} times");
}

fn steps_a_second(steerer: &[&str]) -> f64 {
    let mut command = GAMES_OF_A_BOT.command();
    command.arg("--summary").args(steerer);
    let mut printed = Vec::new();
    let time = best_of(|| printed = command.output().unwrap().stdout);

    let summary: serde_json::Value = serde_json::from_slice(&printed).unwrap();
    let mean_steps = summary["seats"][0]["steps"]["mean"].as_f64().unwrap();
    GAMES_OF_A_BOT.games as f64 * mean_steps / time.as_secs_f64()
}
