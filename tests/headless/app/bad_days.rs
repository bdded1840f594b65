//! Full disks, sudden ends, odd saved data and devices that misbehave.

use std::io::ErrorKind;
use std::sync::Arc;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use snake::internal::controls::{Device, Intent, Presses};
use snake::internal::settings::Settings;
use snake::internal::states::{Menu, Phase};
use snake::internal::store::{Export, Records, Storage};
use snake::internal::ui::Scroller;
use snake::internal::view::{AskedTheme, Palette};

use super::rig::{Rig, SMALL, TWO_APPLES};
use super::scores::scores;
use super::storage::Memory;

const EXPORT: &str = include_str!("../../fixtures/store-1/export.json");

fn stored_scores(storage: Arc<Memory>) -> Vec<Vec<u32>> {
    scores(Rig::saving_to(storage).get::<Records>())
}

#[test]
fn a_failed_save_is_tried_again_after_a_while_and_at_exit() {
    for waits in [true, false] {
        let storage = Arc::new(Memory::default());
        *storage.write_error.lock().unwrap() = Some(ErrorKind::StorageFull);
        let mut rig = Rig::saving_to(storage.clone());
        rig.open("a.txt", TWO_APPLES)
            .key(Enter)
            .until("the failure", |rig| {
                rig.notices().contains("Could not save your scores")
            });
        *storage.write_error.lock().unwrap() = None;
        if waits {
            rig.until("the save", |_| storage.read("scores").unwrap().is_some());
        } else {
            rig.quit();
        }
        assert_eq!(stored_scores(storage), [[2]]);
    }
}

#[test]
fn a_run_is_kept_once_when_the_world_is_cleared_with_no_last_frame() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.open("a.txt", TWO_APPLES)
        .key(Enter)
        .settled()
        .world()
        .clear_all();
    Rig::saving_to(storage.clone()).shows("Continue").quit();
    assert_eq!(stored_scores(storage), [[1]]);
}

#[test]
fn every_stored_text_has_a_limit() {
    let long = "x".repeat(2_000_000);
    let export = Export::read(
        EXPORT
            .replace(r#""label":""#, &format!(r#""label":"{long}"#))
            .as_bytes(),
    );
    assert!(
        export
            .unwrap()
            .scores
            .tables
            .values()
            .all(|table| table.label.chars().count() == 300)
    );
    for opening in [
        r#""theme":""#,
        r#""tables":{""#,
        r#""levels_won":[""#,
        r#""steering":[[""#,
    ] {
        let text = EXPORT.replace(opening, &format!("{opening}{long}"));
        assert!(
            Export::read(text.as_bytes())
                .unwrap_err()
                .to_string()
                .contains("more than 1000 bytes"),
            "{opening}"
        );
    }
}

#[test]
fn a_set_up_from_a_later_release_keeps_the_rest() {
    let storage = Arc::new(Memory::default());
    let data = r#"{"theme":"lcd","setup":{"lasers":"yes","speed":"warp","wrap":"yes"}}"#;
    storage
        .write("settings", &format!(r#"{{"version":1,"data":{data}}}"#))
        .unwrap();
    let rig = Rig::saving_to(storage);
    let Settings { theme, setup, .. } = rig.get::<Settings>();
    assert_eq!(
        serde_json::to_string(&(theme, setup)).unwrap(),
        r#"["lcd",{"wrap":"yes"}]"#
    );
}

#[test]
fn a_theme_from_the_address_gives_way_to_the_players_choice() {
    let mut rig = Rig::title();
    rig.world()
        .insert_resource(AskedTheme(Some("contrast".into())));
    rig.choose(&["Settings"]).shows_just("High contrast");
    assert_eq!(
        (&*rig.get::<Palette>().id, &*rig.get::<Settings>().theme),
        ("contrast", "meadow")
    );
    rig.choose(&["Theme"]);
    assert_eq!(
        (&*rig.get::<Palette>().id, &*rig.get::<Settings>().theme),
        ("lcd", "lcd")
    );
}

#[test]
fn the_browsers_back_leads_to_the_title_and_asks_in_a_match() {
    let back = |rig: &mut Rig| {
        rig.world()
            .resource_mut::<Presses>()
            .push(Device::Keyboard, Intent::StepOut);
        rig.frame(0).menu()
    };
    let mut rig = Rig::game(SMALL);
    assert_eq!(back(rig.key(Enter)), Menu::Pause);
    rig.choose(&["Settings", "Keys"]);
    assert_eq!(
        [(); 3].map(|()| back(&mut rig)),
        [Menu::Settings, Menu::Pause, Menu::Title]
    );
    let mut rig = Rig::game("rivals=1");
    rig.key(Enter).until_playing().steps(1);
    assert_eq!([(); 2].map(|()| back(&mut rig)), [Menu::Pause, Menu::Leave]);
}

#[test]
fn a_gamepad_is_ignored_while_the_window_is_unfocused() {
    let mut rig = Rig::game(SMALL);
    let pad = rig.plug_gamepad();
    assert_eq!(
        rig.set_focus(false)
            .buttons(pad, &[GamepadButton::DPadUp])
            .phase(),
        Phase::Ready
    );
    assert_eq!(
        rig.set_focus(true)
            .buttons(pad, &[GamepadButton::DPadUp])
            .phase(),
        Phase::Playing
    );
}

#[test]
fn wheel_pixels_scroll_as_far_on_a_dense_screen() {
    let scrolled = [1.0, 2.0].map(|scale| {
        let mut rig = Rig::title();
        let window = rig.window;
        rig.world()
            .get_mut::<Window>(window)
            .unwrap()
            .resolution
            .set_scale_factor(scale);
        rig.resize(400.0, 300.0).choose(&["Settings"]).laid_out();
        let wheel = MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: 0.0,
            y: -30.0 * scale,
            window,
            phase: bevy::input::touch::TouchPhase::Moved,
        };
        rig.world().write_message(WindowEvent::MouseWheel(wheel));
        let scroller = rig.frame(0).all::<Scroller>()[0].0;
        rig.world().get::<ScrollPosition>(scroller).unwrap().y
    });
    assert_eq!(scrolled, [30.0, 30.0]);
}
