//! A difficulty means the same wherever it is shown and played.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use serde_json::json;
use snake::internal::game::modes::grace::GRACE;
use snake::internal::game::modes::speed_up::SPEED_UP;
use snake::internal::rules::Rules;
use snake::internal::states::Phase;
use snake::internal::store::Storage;

use super::rig::Rig;
use super::storage::Memory;

const MAP: &str = "........\n.>***...\n........\n......<.\n........";

fn gentle() -> Rig {
    let mut rig = Rig::title();
    rig.set_difficulty("Gentle");
    rig
}

#[test]
fn gentle_is_never_faster_than_250_ms_whatever_the_level_says() {
    for (header, step_ms) in [
        ("speed-up: yes", 250.0),
        ("speed: fast", 250.0),
        ("rivals: 1", 250.0),
        ("step-ms: 600", 600.0),
    ] {
        let mut rig = gentle();
        rig.open("level.txt", format!("{header}\n{MAP}"));
        assert_eq!(rig.phase(), Phase::Ready, "{header}: {}", rig.notices());
        rig.key(Enter)
            .until("two apples", |rig| rig.head() == [3, 1]);
        assert_eq!(rig.state().step_ms, step_ms, "{header}");
    }
}

#[test]
fn one_choice_sets_the_speed_and_the_second_chance() {
    let mut rig = Rig::title();
    for (name, step_ms, has_grace) in [
        ("Very gentle", 400, true),
        ("Gentle", 250, true),
        ("Easy", 180, true),
        ("Normal", 135, false),
        ("Fast", 95, false),
        ("Very fast", 65, false),
    ] {
        let rules = rig.set_difficulty(name).choose(&["Play"]).get::<Rules>();
        assert_eq!(rules.step.as_millis(), step_ms);
        assert_eq!(rules.options.is_on(&GRACE), has_grace);
        rig.key(Escape).shows_just(&format!("Medium · {name}"));
        rig.choose(&["Main menu"]);
    }
    rig.choose(&["Set-up", "More"]).lacks("Second chance");
    rig.choose(&["Back", "Back", "Settings"]).lacks("Gentle");
}

fn stored(settings: serde_json::Value) -> Rig {
    let storage = Arc::new(Memory::default());
    let text = json!({"version": 3, "data": settings}).to_string();
    storage.write("settings", &text).unwrap();
    Rig::saving_to(storage)
}

#[test]
fn the_gentle_switch_of_an_earlier_release_becomes_that_difficulty() {
    let fast = json!({"preset": "casual", "step-ms": "95", "speed-up": "yes", "wrap": "yes"});
    for (setup, summary) in [
        (fast.clone(), "Medium · Gentle · No edges"),
        (
            json!({"preset": "casual", "step-ms": "400"}),
            "Medium · Very gentle",
        ),
        (json!(null), "Medium · Gentle"),
    ] {
        let mut rig = stored(json!({"gentle": true, "setup": setup, "versus": fast}));
        for path in [&["Play"][..], &["Versus", "Start"]] {
            let rules = rig.choose(path).get::<Rules>();
            assert!(rules.step.as_millis() >= 250 && !rules.options.is_on(&SPEED_UP));
            rig.key(Escape).choose(&["Main menu"]);
        }
        rig.choose(&["Play"]).key(Escape).shows_just(summary);
        rig.choose(&["Main menu"]).open("level.txt", MAP);
        assert!(rig.get::<Rules>().options.is_on(&GRACE));
    }
}

#[test]
fn a_stored_mix_that_no_difficulty_makes_is_played_and_named_as_it_is() {
    for (step_ms, grace, summary) in [
        ("180", "no", "Medium · Slow"),
        ("135", "yes", "Medium · Normal · Second chance"),
    ] {
        let setup = json!({"preset": "casual", "step-ms": step_ms, "grace": grace});
        let mut rig = stored(json!({ "setup": setup }));
        rig.choose(&["Set-up"]).lacks("Easy").choose(&["Play"]);
        rig.key(Escape).shows_just(summary);
    }
}

#[test]
fn a_level_has_one_step_for_each_named_speed() {
    let garden_step = |rig: &mut Rig| {
        let step_ms = rig.choose(&["Levels", "Garden"]).state().step_ms;
        rig.key(Escape).choose(&["Levels", "Back"]);
        step_ms
    };
    let mut rig = Rig::title();
    assert_eq!(garden_step(rig.shows(" · Easy")), 250.0);
    rig.choose(&["Play"]).key(Escape).choose(&["Main menu"]);
    assert_eq!(garden_step(rig.shows(" · Easy")), 250.0);

    // A ready-made game sets the speed too, and the title names it.
    rig.choose(&["Set-up", "More", "Start from", "Back", "Back"]);
    let by_preset = garden_step(rig.shows(" · Fast"));
    rig.choose(&["Set-up"])
        .choose(&["Difficulty"; 6])
        .shows_just("Fast")
        .choose(&["Back"]);
    assert_eq!(garden_step(&mut rig), by_preset);
}
