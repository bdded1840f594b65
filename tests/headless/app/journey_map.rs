//! The map that Levels shows.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::settings::Settings;
use snake::internal::setup::catalogue::CAMPAIGN;
use snake::internal::store::Records;
use snake::internal::ui::{Decoration, Icon};
use snake::internal::view::{LANDS, THEMES};
use snake::internal::words::LANGUAGES;

use super::fit::assert_fits_everywhere;
use super::locale::speak;
use super::rig::Rig;
use super::ruler::Misfits;

fn map_after_winning(levels: &[&str]) -> Rig {
    let mut rig = Rig::title();
    for level in levels {
        rig.world().resource_mut::<Records>().win_level(level);
    }
    rig.choose(&["Levels"]).laid_out();
    rig
}

fn has_own_snake(rig: &Rig, stop: Entity) -> bool {
    let mut parts = rig.descendants(stop).into_iter();
    parts.any(|part| {
        let icon = rig.app.world().get::<Icon>(part);
        icon.is_some_and(|icon| icon.0.name == "face")
    })
}

#[test]
fn the_path_passes_through_each_world_in_turn_with_seven_stops() {
    assert_eq!(CAMPAIGN.len(), 7 * LANDS.len());
    for (land, levels) in LANDS.iter().zip(CAMPAIGN.chunks(7)) {
        for entry in levels {
            assert!(land.levels.iter().any(|id| id == entry.id), "{}", entry.id);
        }
    }
    let rig = map_after_winning(&[]);
    for (entry, stop) in CAMPAIGN.iter().zip(rig.controls()) {
        assert_eq!(rig.name_of(stop), entry.level.name);
    }
}

#[test]
fn the_snake_and_the_focus_are_at_the_first_level_that_is_not_won() {
    let first_eight = Vec::from_iter(CAMPAIGN[..8].iter().map(|entry| entry.id));
    for (won, next) in [(&[][..], 0), (&["garden", "coil"], 1), (&first_eight, 8)] {
        let mut rig = map_after_winning(won);
        assert_eq!(rig.focused(), CAMPAIGN[next].level.name);
        let mut stops = rig.controls();
        stops.retain(|stop| has_own_snake(&rig, *stop));
        assert_eq!(stops, [rig.focus()]);
        if next == 1 {
            assert_fits_everywhere(&mut rig);
        }
    }
}

#[test]
fn each_arrow_leads_to_the_stop_that_lies_that_way() {
    for width in [390.0, 860.0] {
        let mut rig = map_after_winning(&[]);
        rig.resize(width, 720.0).laid_out();
        // The path runs leftward through the second stop of a narrow map, and the fourth of a wide one.
        rig.focus_on(if width < 500.0 {
            "Gatehouse"
        } else {
            "Toadstools"
        });
        let ways = [
            (ArrowLeft, Vec2::NEG_X),
            (ArrowDown, Vec2::Y),
            (ArrowRight, Vec2::X),
            (ArrowUp, Vec2::NEG_Y),
        ];
        for (key, way) in ways {
            let from = rig.focus();
            let to = rig.key(key).laid_out().focus();
            let moved = rig.area(to).center() - rig.area(from).center();
            assert!(moved.normalize().dot(way) > 0.99, "{key:?} at {width}");
        }
    }
}

#[test]
fn a_plain_theme_has_no_scenery_on_the_map() {
    for theme in THEMES.iter() {
        let mut rig = Rig::title();
        rig.world().resource_mut::<Settings>().theme = theme.id.clone();
        let decorations = rig.frame(0).choose(&["Levels"]).all::<Decoration>().len();
        let is_plain = ["contrast", "lcd", "retro"].contains(&theme.id.as_str());
        // The one that always stays is the player's snake.
        assert_eq!(decorations == 1, is_plain, "{}", theme.id);
    }
}

#[test]
fn the_title_the_map_and_my_snake_fit_a_small_phone_in_every_language() {
    let sizes = [vec2(320.0, 568.0), vec2(568.0, 320.0)];
    let mut misfits = Misfits::default();
    for language in &LANGUAGES[1..] {
        speak(language.tag);
        let mut rig = Rig::title();
        misfits.measure_in(&sizes, &mut rig);
        misfits.measure_in(&sizes, rig.choose(&["Levels"]));
        misfits.measure_in(&sizes, rig.key(Escape).choose(&["My snake"]));
    }
    misfits.assert_none();
}
