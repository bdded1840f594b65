//! The game's speed depends on its rules alone.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use super::rig::Rig;

#[test]
fn every_frame_rate_gives_the_same_game() {
    for seed in 0..4 {
        let play = |frames_a_second: u32| {
            let mut rig = Rig::game(&format!(
                "size=8x8 wrap apples=9 speed-up length=2 seed={seed}"
            ));
            let mut draws = WyRand::seed_from_u64(seed);
            rig.key(Enter);
            for _ in 0..25 {
                rig.queue_keys(&[[ArrowUp, ArrowDown, ArrowLeft, ArrowRight]
                    [draws.random_range(0..4u32) as usize]]);
                // A tenth of a second exactly, however it divides.
                let ends = |frame: u32| Duration::from_secs(1) * frame / frames_a_second;
                for frame in 0..frames_a_second / 10 {
                    rig.frame_of(ends(frame + 1) - ends(frame));
                }
            }
            rig.state()
        };
        let usual = play(60);
        assert!(usual.step > 5 && usual.snakes[0].score > 0);
        for frames_a_second in [10, 30, 240] {
            assert_eq!(
                play(frames_a_second),
                usual,
                "at {frames_a_second} frames a second"
            );
        }
    }
}

#[test]
fn a_hitch_counts_as_100_ms_or_one_step() {
    for (step_ms, steps) in [(20, 5), (100, 1), (500, 1)] {
        let mut rig = Rig::game(&format!("wrap step-ms={step_ms}"));
        assert_eq!(rig.key(Enter).frame(5000).state().step, 1 + steps);
    }
}

#[test]
fn time_left_over_from_one_game_does_not_hurry_the_next() {
    let mut rig = Rig::game("size=10x10 step-ms=100");
    rig.key(Enter).frame(90).keys(&[KeyP, KeyR, Enter]);
    assert_eq!(rig.frame(90).state().step, 1);
    assert_eq!(rig.frame(10).state().step, 2);
}
