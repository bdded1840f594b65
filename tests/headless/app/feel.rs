//! How a meal and a new best are heard, felt and seen.

use bevy::prelude::KeyCode::*;
use snake::internal::settings::Settings;
use snake::internal::view::{Bulge, Buzz, Sound, Speck};

use super::rig::{Rig, TWO_APPLES};

/// Going straight eats an apple on each of the first three steps, and one more four seconds later.
fn orchard() -> Rig {
    let floor = ".".repeat(50);
    let row = format!("...>***{}*...", ".".repeat(39));
    Rig::level(&format!(
        "step-ms: 100\nseed: 1\napple-every: 1000\n{floor}\n{row}\n{floor}\n{floor}"
    ))
}

#[test]
fn the_pitch_climbs_with_quick_meals_and_falls_back_after_a_wait() {
    let mut rig = orchard();
    let mut sounds = rig.key(Enter).take::<Sound>();
    for _ in 0..44 {
        sounds.extend(rig.steps(1).take::<Sound>());
    }
    sounds.retain(|sound| sound.name == "eat");
    assert_eq!(
        Vec::from_iter(sounds.iter().map(|sound| sound.semitones)),
        [0, 2, 4, 0]
    );

    let octave_up = Sound {
        semitones: 12,
        ..Sound::EAT
    };
    assert!((2 * octave_up.samples().len()).abs_diff(Sound::EAT.samples().len()) <= 2);
}

#[test]
fn a_meal_buzzes_and_bulges_unless_that_is_unwanted() {
    let after_meal = |muted, reduced_motion| {
        let mut rig = Rig::level(TWO_APPLES);
        let mut settings = rig.world().resource_mut::<Settings>();
        settings.muted = muted;
        settings.reduced_motion = Some(reduced_motion);
        (
            rig.key(Enter).take::<Buzz>().len(),
            rig.all::<Bulge>().len(),
        )
    };
    assert_eq!(after_meal(false, false), (1, 1));
    assert_eq!(after_meal(true, false), (0, 1));
    assert_eq!(after_meal(false, true), (0, 0));
}

#[test]
fn a_bulge_is_gone_once_the_snake_has_passed_over_it() {
    let mut rig = orchard();
    assert_eq!(rig.key(Enter).steps(2).all::<Bulge>().len(), 3);
    assert_eq!(rig.steps(8).all::<Bulge>().len(), 0);
}

#[test]
fn passing_the_best_is_marked_at_once_and_celebrated_at_the_end() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter).key(ArrowUp).until_result();
    rig.keys(&[Enter, Enter]).lacks("New best");
    rig.until("two apples", |rig| rig.state().snakes[0].score == 2);
    assert!(rig.take::<Sound>().contains(&Sound::BEST));
    rig.frame(0).shows_just("New best!");

    rig.until("the crash", |rig| !rig.state().snakes[0].alive);
    assert_eq!(rig.take::<Sound>(), [Sound::WIN]);
    assert!(rig.all::<Speck>().len() > 50);
    rig.until_result()
        .steps(20)
        .shows_just("New best!")
        .lacks("Game Over");
}

#[test]
fn a_best_split_heads_the_card_of_a_run_that_is_no_best() {
    let floor = ".".repeat(32);
    let apples = "*".repeat(27);
    let mut rig = Rig::level(&format!(
        "step-ms: 100\nlength: 1\napple-every: 1000\n{floor}\n{floor}\n>.{apples}...\n{floor}"
    ));
    // A detour makes the first run slow, but it eats every apple.
    rig.keys(&[ArrowUp, ArrowRight, ArrowDown])
        .steps(2)
        .key(ArrowRight)
        .until_result();
    rig.keys(&[Enter, Enter])
        .until("the split", |rig| rig.state().snakes[0].score == 25);
    rig.frame(0).shows_just("Best split!");
    rig.key(ArrowDown)
        .until_result()
        .shows_just("New best split!")
        .shows_just("-0.20");
}
