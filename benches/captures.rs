//! What capturing, restoring and seeking cost: `cargo bench --bench captures`.

mod common;

use std::hint::black_box;
use std::sync::Arc;
use std::time::{Duration, Instant};

use snake::internal::game::Capture;
use snake::internal::pilot;
use snake::internal::replay::{Playback, Replay, Timeline, record};
use snake::internal::simulation::Simulation;

const ROUNDS: usize = 200;
const STEPS_PER_ROUND: u32 = 20;

fn main() {
    let mut game = Simulation::new((pilot::plugin, record::plugin));
    game.start(common::rules("size=30x30 autopilot bonus"), 1);
    for apples in [25, 400, 850] {
        while game.progress().apples_eaten < apples {
            game.step();
        }
        time_captures(&mut game, apples);
    }
    for (words, steps) in [
        ("size=100x100 autopilot", 3_000_000),
        ("size=256x256 length=60000 autopilot", 100_000),
    ] {
        game.start(common::rules(words), 1);
        for _ in 0..steps {
            game.step();
        }
        time_seeks(words, Arc::new(Replay::recorded(&mut game.world)));
    }
}

fn time_captures(game: &mut Simulation, apples: u32) {
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let capture = Capture::of(&game.world);
        let capturing = start.elapsed();

        let start = Instant::now();
        for _ in 0..STEPS_PER_ROUND {
            game.step();
        }
        let step = start.elapsed() / STEPS_PER_ROUND;

        let start = Instant::now();
        capture.restore(&mut game.world);
        drop(capture);
        rounds.push((capturing + start.elapsed(), step));
    }
    rounds.sort();
    let (both, step) = rounds[ROUNDS / 2];
    let steps = both.div_duration_f32(step);

    let start = Instant::now();
    black_box(Capture::of(&game.world).checksum());
    let summing = start.elapsed();
    println!(
        "30x30 after {apples} apples: capture and restore {both:.0?}, as {steps:.0} steps; a checksum {summing:.0?}"
    );
}

/// A frame of the viewer is one approach and, on arrival, a capture restored in the window's world.
fn time_seeks(name: &str, replay: Arc<Replay>) {
    let steps = replay.claim.steps;
    let mut timeline = Timeline::new(replay.clone());
    let mut window = Playback::new(replay);
    let start = Instant::now();
    while timeline.check().is_none() {}
    let whole_check = start.elapsed();

    let mut longest_frame = Duration::ZERO;
    let mut longest_seek = Duration::ZERO;
    for percent in [99, 1, 50, 49, 100, 0, 73, 27] {
        let seek_start = Instant::now();
        let mut has_arrived = false;
        while !has_arrived {
            let frame_start = Instant::now();
            has_arrived = timeline.approach(steps / 100 * percent);
            if has_arrived {
                timeline.capture().restore(&mut window.game.world);
            }
            longest_frame = longest_frame.max(frame_start.elapsed());
        }
        longest_seek = longest_seek.max(seek_start.elapsed());
    }
    let share = longest_seek.div_duration_f32(whole_check);
    println!(
        "{name}, {steps} steps: the longest seek takes {longest_seek:.0?}, {share:.3} of playing it all; the longest frame {longest_frame:.0?}"
    );
}
