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

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn main() {
    let mut game = Simulation::new((pilot::plugin, record::plugin));
    game.start(common::rules("size=30x30 autopilot bonus"), 1);
    for apples in [25, 400, 850] {
        while game.progress().apples_eaten < apples {
            game.step();
        }
        let round = |_| {
            let mut capture = None;
            let capturing = timed(|| capture = Some(Capture::of(&game.world)));
            let stepping = timed(|| (0..20).for_each(|_| game.step()));
            let restoring = timed(|| capture.unwrap().restore(&mut game.world));
            (capturing + restoring, stepping / 20)
        };
        let mut rounds: Vec<_> = (0..ROUNDS).map(round).collect();
        rounds.sort();
        let (both, step) = rounds[ROUNDS / 2];
        let summing = timed(|| _ = black_box(Capture::of(&game.world).checksum()));
        let steps = both.div_duration_f32(step);
        println!(
            "30x30 after {apples} apples: capture and restore {both:.0?}, as {steps:.0} steps; a checksum {summing:.0?}"
        );
    }
    for (words, steps) in [
        ("size=100x100 autopilot", 3_000_000),
        ("size=256x256 length=60000 autopilot", 100_000),
    ] {
        game.start(common::rules(words), 1);
        (0..steps).for_each(|_| game.step());
        seek(words, Arc::new(Replay::recorded(&mut game.world)));
    }
}

/// A frame of the viewer is one approach and, on arrival, a capture restored in the window's world.
fn seek(name: &str, replay: Arc<Replay>) {
    let (mut timeline, mut window) = (Timeline::new(replay.clone()), Playback::new(replay.clone()));
    let check = timed(|| while timeline.check().is_none() {});
    let (mut longest_frame, mut longest_seek) = (Duration::ZERO, Duration::ZERO);
    for percent in [99, 1, 50, 49, 100, 0, 73, 27] {
        let (goal, mut is_there) = (replay.claim.steps / 100 * percent, false);
        longest_seek = longest_seek.max(timed(|| {
            while !is_there {
                longest_frame = longest_frame.max(timed(|| {
                    is_there = timeline.approach(goal);
                    if is_there {
                        timeline.capture().restore(&mut window.game.world);
                    }
                }));
            }
        }));
    }
    let (steps, share) = (replay.claim.steps, longest_seek.div_duration_f32(check));
    println!(
        "{name}, {steps} steps: the longest seek takes {longest_seek:.0?}, {share:.3} of playing it all; the longest frame {longest_frame:.0?}"
    );
}
