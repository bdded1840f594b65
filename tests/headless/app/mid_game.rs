//! A setting that is changed in the middle of a game applies at once.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::language::Speech;
use snake::internal::settings::Settings;
use snake::internal::steering::PadKey;
use snake::internal::ui::{Adjustable, Layout};
use snake::internal::view::{Palette, ReducedMotion, Role};

use super::rig::Rig;

/// Pauses, changes a setting, and comes back to the pause menu.
fn change<'a>(rig: &'a mut Rig, setting: &str) -> &'a mut Rig {
    rig.key(KeyP).choose(&["Settings"]).focus_on(setting);
    rig.key(ArrowLeft).key(Escape)
}

fn playing(path: &[&str]) -> Rig {
    let mut rig = Rig::title();
    rig.choose(path).key(Enter).until_playing().steps(1);
    rig
}

#[test]
fn every_setting_applies_at_once() {
    type Effect = fn(&mut Rig) -> String;
    let effects: [(&str, Effect); 6] = [
        ("Theme", |rig| {
            format!("{:?}", rig.get::<Palette>().colour(Role::Panel))
        }),
        ("Sound", |rig| rig.get::<Settings>().volume.to_string()),
        ("Music", |rig| {
            rig.get::<Settings>().music_volume().to_string()
        }),
        ("Motion", |rig| rig.get::<ReducedMotion>().0.to_string()),
        ("Text size", |rig| {
            rig.get::<Layout>().px_per_unit.to_string()
        }),
        ("Steering", |rig| rig.all::<PadKey>().len().to_string()),
    ];
    let mut rig = playing(&["Play"]);
    rig.key(KeyP).choose(&["Settings"]);
    assert_eq!(rig.all::<Adjustable>().len(), effects.len());
    rig.key(Escape).key(Escape);

    for (setting, effect) in effects {
        let before = effect(&mut rig);
        change(&mut rig, setting);
        // The first step back from Directions is Point, which has no pad either.
        if setting == "Steering" {
            change(rig.key(Escape), setting);
        }
        assert_ne!(effect(rig.key(Escape).frame(0)), before, "{setting}");
    }
    rig.key(KeyP).choose(&["Settings", "Language", "Deutsch"]);
    assert_eq!(rig.frame(0).get::<Speech>().language().tag, "de");
    assert_eq!(rig.state().step, 1);
}
