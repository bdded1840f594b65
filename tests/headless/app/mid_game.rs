//! A setting that is changed in the middle of a game applies, or says when it will.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::game::modes::grace::GRACE;
use snake::internal::language::Speech;
use snake::internal::rules::Rules;
use snake::internal::settings::Settings;
use snake::internal::steering::PadKey;
use snake::internal::store::Records;
use snake::internal::ui::{Adjustable, Layout};
use snake::internal::view::{Palette, ReducedMotion, Role};

use super::campaign::win;
use super::rig::Rig;

/// Pauses, changes a setting, and comes back to the pause menu.
fn change<'a>(rig: &'a mut Rig, setting: &str) -> &'a mut Rig {
    rig.key(KeyP).choose(&["Settings"]).focus_on(setting);
    rig.key(ArrowLeft).key(Escape)
}

fn is_gentle(rig: &Rig) -> bool {
    let rules = rig.get::<Rules>();
    rules.step.as_millis() >= 250 && (rules.is_versus() || rules.options.is_on(&GRACE))
}

fn playing(path: &[&str]) -> Rig {
    let mut rig = Rig::title();
    rig.choose(path).key(Enter).until_playing().steps(1);
    rig
}

#[test]
fn every_setting_applies_at_once_or_says_when_it_will() {
    type Effect = fn(&mut Rig) -> String;
    let effects: [(&str, Effect); 9] = [
        ("Theme", |rig| {
            format!("{:?}", rig.get::<Palette>().colour(Role::Floor))
        }),
        ("Sound", |rig| rig.get::<Settings>().volume.to_string()),
        ("Music", |rig| {
            rig.get::<Settings>().music_volume().to_string()
        }),
        ("Gentle", |rig| rig.notices()),
        ("Motion", |rig| rig.get::<ReducedMotion>().0.to_string()),
        ("Text size", |rig| {
            rig.get::<Layout>().px_per_unit.to_string()
        }),
        ("Timer", |rig| {
            rig.texts().concat().contains("0:00.").to_string()
        }),
        ("On-screen pad", |rig| rig.all::<PadKey>().len().to_string()),
        ("Steering", |rig| rig.all::<PadKey>().len().to_string()),
    ];
    let mut rig = playing(&["Play"]);
    rig.key(KeyP).choose(&["Settings"]);
    assert_eq!(rig.all::<Adjustable>().len(), effects.len());
    rig.key(Escape).key(Escape);

    for (setting, effect) in effects {
        let before = effect(&mut rig);
        change(&mut rig, setting);
        // The first step back from Directions leaves the pad its four keys.
        if setting == "Steering" {
            change(rig.key(Escape), setting);
        }
        assert_ne!(effect(rig.key(Escape).frame(0)), before, "{setting}");
    }
    rig.key(KeyP).choose(&["Settings", "Language", "Deutsch"]);
    assert_eq!(rig.frame(0).get::<Speech>().language().tag, "de");
    assert_eq!(rig.state().step, 1);
}

#[test]
fn gentle_applies_from_the_next_start_and_goes_again() {
    for path in [&["Play"][..], &["Levels", "Garden"]] {
        let mut rig = playing(path);
        let usual_key = rig.get::<Rules>().key();
        change(&mut rig, "Gentle");
        assert!(rig.notices().contains("from the next start"));
        assert!(!is_gentle(&rig));

        assert!(is_gentle(rig.choose(&["Restart"]).lacks("no Gentle")));
        let gentle_key = rig.get::<Rules>().key();
        change(rig.key(Enter).steps(1), "Gentle").choose(&["Restart"]);
        assert_eq!(rig.get::<Rules>().key(), usual_key);
        for key in [usual_key, gentle_key] {
            assert_eq!(rig.get::<Records>().tables[&key].attempts(), 1);
        }
    }
}

#[test]
fn gentle_applies_to_a_level_that_has_not_begun_even_from_a_link() {
    let mut rig = Rig::game("level=garden");
    assert!(is_gentle(change(&mut rig, "Gentle").choose(&["Resume"])));
}

#[test]
fn a_link_that_asks_for_gentles_own_rules_keeps_them_with_gentle_off() {
    let mut rig = Rig::game("level=garden step-ms=250 grace");
    assert!(is_gentle(rig.key(Enter).key(KeyP).choose(&["Restart"])));
}

#[test]
fn gentle_applies_to_the_next_level() {
    let mut rig = Rig::title();
    rig.choose(&["Levels", "Garden"]);
    // The autopilot can only guide a whole game, so this stands for a pause in the middle.
    rig.world().resource_mut::<Settings>().gentle = true;
    assert!(!is_gentle(rig.frame(0)));
    assert!(is_gentle(win(&mut rig).choose(&["Next level"])));
    assert_ne!(rig.get::<Rules>().level().unwrap().name, "Garden");
}

#[test]
fn gentle_applies_to_the_next_round_of_a_match_and_keeps_its_score() {
    let mut rig = playing(&["Versus", "Start"]);
    change(&mut rig, "Gentle").choose(&["Resume"]);
    assert!(is_gentle(rig.until_result().key(Enter).shows_just("1/3")));
}

#[test]
fn the_daily_says_that_it_has_no_gentle() {
    let mut rig = playing(&["Daily"]);
    let key = rig.get::<Rules>().key();
    change(&mut rig, "Gentle");
    assert!(rig.notices().contains("fixed rules"));
    rig.choose(&["Restart"]).shows("This game has no Gentle");
    assert_eq!(rig.get::<Rules>().key(), key);
}
