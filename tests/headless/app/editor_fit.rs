//! The editor's toolbar and the viewer's bar are whole and in view, on small screens and with large text.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::settings::Settings;
use snake::internal::ui::Reserve;
use snake::internal::view::Framing;

use super::editor::editing;
use super::rig::{Rig, TWO_APPLES};

const SIZES: [(f32, f32); 7] = [
    (320.0, 568.0),
    (568.0, 320.0),
    (360.0, 640.0),
    (640.0, 360.0),
    (400.0, 600.0),
    (600.0, 560.0),
    (1280.0, 720.0),
];
/// The board's longer side is at least this long beside either bar.
const SMALLEST_BOARD_PX: f32 = 150.0;

fn assert_all_in_view(rig: &mut Rig) {
    for text_size in [100, 125, 150] {
        rig.world().resource_mut::<Settings>().text_size = text_size;
        for (width, height) in SIZES {
            rig.resize(width, height).laid_out();
            let what = format!("{width}x{height} with text at {text_size}%");
            let sides = rig.all::<Reserve>();
            let (bar, _) = sides
                .iter()
                .find(|(_, side)| **side != Reserve::Above)
                .unwrap();
            let window = Rect::new(0.0, 0.0, width, height);
            let in_view = window.intersect(rig.area(*bar));
            for control in rig.controls() {
                let clip = rig.app.world().get::<CalculatedClip>(control);
                let seen = clip.map_or(in_view, |clip| clip.clip.intersect(in_view));
                let area = rig.area(control);
                let name = rig.name_of(control);
                assert_eq!(area.intersect(seen), area, "{name} at {what}");
            }
            let board = rig.get::<Framing>().board.size();
            assert!(
                board.max_element() >= SMALLEST_BOARD_PX,
                "{board} at {what}"
            );
        }
    }
}

#[test]
fn every_button_of_the_editor_is_in_view_at_every_text_size() {
    assert_all_in_view(&mut editing(TWO_APPLES));
}

#[test]
fn every_button_of_the_viewer_is_in_view_however_long_the_description() {
    let modes = "keys shields magnet poison mines statues holes speed-up bonus apple-timeout=50";
    for mut rig in [
        Rig::level(TWO_APPLES),
        Rig::game(&format!("size=12x12 seed=1 {modes}")),
    ] {
        rig.key(Enter).until_result().choose(&["Replay"]);
        assert_all_in_view(&mut rig);
    }
}
