//! Memory with no window: `cargo bench --bench memory`. It counts rather than times, so `cargo test`
//! runs a smaller sample of it too; it needs a binary of its own for its allocator.

mod common;
#[path = "common/lap.rs"]
mod lap;
#[path = "common/process.rs"]
mod process;

use std::alloc::System;

use snake::internal::simulation::Simulation;
use snake::internal::{pilot, replay};
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

/// Buffers that swap or double can differ by this much between two looks.
const FLAT_BYTES: i64 = 16_384;
/// An arena's buffers follow the most that it has ever held, which a long game still raises a little.
const FLAT_ARENA_BYTES: i64 = 262_144;

fn growth_in(work: impl FnOnce()) -> i64 {
    let region = Region::new(ALLOCATOR);
    work();
    let change = region.change();
    change.bytes_allocated as i64 - change.bytes_deallocated as i64
}

fn main() {
    let is_full_run = std::env::args().any(|word| word == "--bench");
    if is_full_run {
        check_steps(60_000, 1_000_000);
        check_restarts(10_000);
        check_arena(32);
    } else {
        check_steps(600, 20_000);
        check_restarts(500);
        check_arena(2);
    }
}

fn check_steps(length: u32, steps: u32) {
    let mut game = lap::grown_snake(length);
    let mut allocating_steps = 0;
    let growth = growth_in(|| {
        for _ in 0..steps {
            let region = Region::new(ALLOCATOR);
            lap::step(&mut game);
            let is_plain = game.progress().last_meal_step != game.progress().step;
            let change = region.change();
            if is_plain && change.allocations + change.reallocations > 0 {
                allocating_steps += 1;
            }
        }
    });
    println!(
        "{steps} steps at length {length}: {growth} bytes more, {allocating_steps} plain steps allocated"
    );
    assert!(growth < FLAT_BYTES && allocating_steps == 0);
    println!(
        "peak resident memory on 256x256: {:.0} MB",
        process::megabytes("VmHWM")
    );
}

fn check_restarts(restarts: u64) {
    let rules = common::rules("autopilot bonus apples=5");
    let mut game = Simulation::new((pilot::plugin, replay::record::plugin));
    let mut play = |games: u64| {
        for seed in 0..games {
            game.start(rules.clone(), seed % 100);
            for _ in 0..10 {
                game.step();
            }
        }
    };
    play(100);
    let growth = growth_in(|| play(restarts));
    println!("{restarts} restarts: {growth} bytes more");
    assert!(growth < FLAT_BYTES);
}

fn check_arena(rivals: u32) {
    const STEPS: u32 = 100_000;
    let words = format!("preset=arena players=0 rivals={rivals} time-limit=1000000");
    let rules = common::rules(&words);
    let cells = rules.board.area() as u32;
    let mut game = Simulation::new(pilot::plugin);
    game.start(rules, 1);
    let at_first = game.world.entities().count_spawned();
    let mut most_added = 0;
    let mut play = |steps: u32| {
        for _ in 0..steps {
            game.step();
            let entities = game.world.entities().count_spawned();
            most_added = most_added.max(entities.saturating_sub(at_first));
        }
    };
    play(STEPS / 20);
    let growth = growth_in(|| play(STEPS));
    println!(
        "{STEPS} steps of an arena for {rivals}: {growth} bytes more, and at most {most_added} more pieces than at the start"
    );
    assert!(game.progress().can_step());
    assert!(growth < FLAT_ARENA_BYTES && most_added < cells / 2);
}
