//! A seeded monkey at every device, through every screen.

use std::collections::HashSet;
use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};
use snake::internal::controls::{Device, Intent, Presses};
use snake::internal::settings::Settings;
use snake::internal::states::Menu;

use super::rig::{Rig, TWO_APPLES};

/// Two monkeys share the 40,000 frames, so that each core takes one.
const FRAMES_EACH: u32 = 20_000;
const KEYS: [KeyCode; 20] = [
    ArrowUp, ArrowDown, ArrowDown, ArrowDown, ArrowLeft, ArrowRight, ArrowRight, KeyW, KeyA, KeyJ,
    Enter, Enter, Enter, Space, Escape, Tab, KeyP, KeyR, KeyM, KeyF,
];
const BUTTONS: [GamepadButton; 6] = {
    use GamepadButton::*;
    [DPadUp, DPadDown, DPadRight, South, East, Start]
};
const SIDES: [f32; 8] = [1.0, 2.0, 60.0, 320.0, 412.0, 600.0, 915.0, 1000.0];
const FILES: [&str; 4] = [
    TWO_APPLES,
    "not a level",
    include_str!("../../fixtures/replays/versus.replay"),
    include_str!("../../fixtures/store-1/export.json"),
];

/// Each time that it is home, it is led through the next of these, or chance would miss the deeper menus.
const DOORS: [&[&str]; 10] = [
    &["Levels", "Editor"],
    &["Set-up", "More"],
    &["Versus", "Modes"],
    &["Versus", "Online", "Join a room"],
    &["Settings", "Keys"],
    &["Levels", "Editor"],
    &["Levels"],
    &["Daily"],
    &["Scores"],
    &[],
];

fn pick<T: Clone>(draws: &mut WyRand, choices: &[T]) -> T {
    choices[draws.random_range(0..choices.len() as u32) as usize].clone()
}

/// Returns to the title by keyboard, whatever is up, and counts what exists there.
fn go_home(rig: &mut Rig) -> (usize, usize) {
    // The monkey may have chosen another language, and the way home is known in English.
    rig.world().resource_mut::<Settings>().language.clear();
    rig.frame(0);
    for _ in 0..40 {
        match rig.menu() {
            Menu::Title => break,
            Menu::Pause => {
                rig.world()
                    .resource_mut::<Presses>()
                    .push(Device::Keyboard, Intent::StepOut);
                rig.frame(0)
            }
            Menu::Leave => rig.choose(&["Leave"]),
            _ => rig.key(Escape).steps(1),
        };
    }
    assert_eq!(rig.menu(), Menu::Title, "a dead end");
    (rig.entities(), rig.get::<Assets<Image>>().len())
}

fn monkey(seed: u64) {
    let mut draws = WyRand::seed_from_u64(seed);
    let mut rig = Rig::title();
    let pads = [rig.plug_gamepad(), rig.plug_gamepad()];
    let mut screens = HashSet::new();
    for frame in 1..=FRAMES_EACH {
        let size = rig.app.world().get::<Window>(rig.window).unwrap().size();
        let spot = vec2(draws.random(), draws.random()) * size;
        match draws.random_range(0..2000u32) {
            0..400 => rig.queue_keys(&[pick(&mut draws, &KEYS)]),
            400..420 => rig.queue_keys(&[
                pick(&mut draws, &KEYS),
                pick(&mut draws, &KEYS),
                pick(&mut draws, &KEYS),
            ]),
            420..480 => rig
                .finger(TouchPhase::Started, spot)
                .finger(TouchPhase::Ended, spot),
            480..520 => rig.finger(
                pick(
                    &mut draws,
                    &[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Canceled],
                ),
                spot,
            ),
            520..580 => rig.queue_button(pick(&mut draws, &pads), pick(&mut draws, &BUTTONS)),
            580..590 => rig.connect(pick(&mut draws, &pads), draws.random()),
            590..600 => rig.set_focus(draws.random()),
            600..606 => rig.resize(pick(&mut draws, &SIDES), pick(&mut draws, &SIDES)),
            606..608 => rig.open("file", pick(&mut draws, &FILES)),
            _ => &mut rig,
        };
        rig.one_frame(Duration::from_millis(pick(
            &mut draws,
            &[0, 4, 16, 50, 100, 3000],
        )));
        screens.insert(rig.menu());
        if frame % 500 == 0 {
            let (entities, images) = go_home(&mut rig);
            // The game behind the title keeps a picture for each cut of a neck or a tail.
            assert!(
                entities < 1200 && images < 600,
                "{entities} entities and {images} images at frame {frame}"
            );
            rig.world().resource_mut::<Settings>().keys = default();
            for label in DOORS[(frame / 500) as usize % DOORS.len()] {
                screens.insert(rig.choose(&[label]).menu());
            }
        }
    }
    // Whether a check takes long enough to show depends on the machine.
    screens.remove(&Menu::Checking);
    assert!(screens.len() >= 20, "it only saw {screens:?}");
}

#[test]
fn one_monkey_finds_no_panic_dead_end_or_leak() {
    monkey(1);
}

#[test]
fn another_monkey_finds_no_panic_dead_end_or_leak() {
    monkey(2);
}
