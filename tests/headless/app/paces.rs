//! A named speed and Gentle mean the same wherever they are shown and played.

use bevy::prelude::KeyCode::*;
use snake::internal::game::modes::grace::GRACE;
use snake::internal::game::modes::speed_up::SPEED_UP;
use snake::internal::rules::Rules;
use snake::internal::states::Phase;

use super::rig::Rig;

const MAP: &str = "........\n.>***...\n........\n......<.\n........";

fn gentle() -> Rig {
    let mut rig = Rig::title();
    rig.choose(&["Set-up", "Gentle", "Back"]);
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
fn with_gentle_the_set_up_shows_what_is_played() {
    let mut rig = Rig::title();
    rig.choose(&["Set-up", "Speed up", "More", "Second chance", "Back"]);
    rig.choose(&["Gentle", "Speed up"]);
    assert_eq!(rig.focused(), "Speed up: off");
    rig.shows("stays off while Gentle is on");
    rig.choose(&["More", "Second chance"]);
    assert_eq!(rig.focused(), "Second chance: on");
    assert_eq!(rig.focus_on("Each step").focused(), "Each step: 250 ms");
    assert_eq!(rig.key(ArrowLeft).focused(), "Each step: 1000 ms");
    let rules = rig.key(ArrowRight).choose(&["Play"]).get::<Rules>();
    assert_eq!(rules.step.as_millis(), 250);
    assert!(rules.options.is_on(&GRACE) && !rules.options.is_on(&SPEED_UP));

    // The player's own switches were kept underneath.
    rig.key(Escape).choose(&["Main menu", "Set-up", "Gentle"]);
    assert_eq!(rig.focus_on("Speed up").focused(), "Speed up: on");
}

#[test]
fn a_level_has_one_step_for_each_named_speed() {
    let garden_step = |rig: &mut Rig| {
        let step_ms = rig.choose(&["Levels", "Garden"]).state().step_ms;
        rig.key(Escape).choose(&["Levels", "Back"]);
        step_ms
    };
    let mut rig = Rig::title();
    assert_eq!(garden_step(rig.shows(" · Slow")), 250.0);
    rig.choose(&["Play"]).key(Escape).choose(&["Main menu"]);
    assert_eq!(garden_step(rig.shows(" · Slow")), 250.0);

    // A ready-made game sets the speed too, and the title names it.
    rig.choose(&["Set-up", "More", "Start from", "Back", "Back"]);
    let by_preset = garden_step(rig.shows(" · Fast"));
    rig.choose(&["Set-up"])
        .choose(&["Speed"; 6])
        .shows_just("Fast")
        .choose(&["Back"]);
    assert_eq!(garden_step(&mut rig), by_preset);
}
