//! The five worlds: which game lies where, how walls join, and the scenery round the board.

use std::sync::Arc;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::rules::Level;
use snake::internal::settings::Settings;
use snake::internal::setup::catalogue;
use snake::internal::view::{
    Art, Awake, DRAWINGS, LANDS, Ornament, Palette, Role, THEMES, WARDROBE, land_of,
    surroundings_plugin,
};

use super::drawing::colours_at;
use super::rig::{Rig, SMALL, opening};
use super::storage::Memory;

fn land(rig: &mut Rig) -> &'static str {
    &LANDS[rig.frame(0).get::<Palette>().land].id
}

fn level(id: &str) -> Arc<Level> {
    let entry = catalogue::all().find(|entry| entry.id == id);
    entry.unwrap().level.clone()
}

fn contrast(one: Srgba, other: Srgba) -> f32 {
    let [one, other] = [one, other].map(|colour| colour.luminance() + 0.05);
    one.max(other) / one.min(other)
}

/// A game with scenery, which a rig otherwise does without, in a small window.
fn scenic(words: &str) -> Rig {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::with_plugins(opening(words), storage, surroundings_plugin);
    rig.frame(0).resize(500.0, 300.0);
    // One prop is painted in each frame.
    for _ in 0..24 {
        rig.frame(0);
    }
    rig
}

fn ornaments(rig: &mut Rig) -> Vec<Transform> {
    let mut query = rig.world().query_filtered::<&Transform, With<Ornament>>();
    query.iter(rig.app.world()).copied().collect()
}

#[test]
fn a_level_lies_in_the_world_that_its_name_suggests() {
    for land in LANDS.iter() {
        for id in &land.levels {
            assert_eq!(LANDS[land_of(&level(id).name)].id, land.id, "{id}");
        }
    }
    assert_eq!(land(&mut Rig::game("level=lily-pond")), "pond");
    assert_eq!(land(&mut Rig::game("level=dragons-den")), "cave");
    for (name, id) in [("Mia's SAND pit", "desert"), ("Sandwich", "garden")] {
        let mut rig = Rig::level(&format!("name: {name}\n....\n.>*.\n....\n...."));
        assert_eq!(land(&mut rig), id);
    }
}

#[test]
fn plain_play_moves_on_to_the_next_world_after_ten_apples_and_not_before() {
    for (apples, next) in [(9, "garden"), (10, "pond")] {
        let mut rig = Rig::game(&format!("autopilot size=8x8 step-ms=100 target={apples}"));
        assert_eq!(land(rig.until_result()), "garden");
        assert_eq!(land(rig.key(Enter)), next);
    }
}

#[test]
fn a_thumbnail_is_in_its_levels_world_whatever_is_on_the_board() {
    let mut rig = Rig::title();
    let paint = |mut art: Art| art.level_picture(&level("lily-pond"), 4);
    let handle = rig.world().run_system_once(paint).unwrap();
    let image = rig.get::<Assets<Image>>().get(&handle).unwrap();
    let first_cell = image.get_color_at(6, 6).unwrap().to_srgba();
    let pond = rig.get::<Palette>().in_land(land_of("pond"));
    assert_eq!(image.size(), uvec2(15 * 4, 12 * 4));
    assert_eq!(
        first_cell.to_u8_array(),
        pond.variant(Role::Floor, 0).to_u8_array()
    );
    assert_ne!(pond.land, rig.get::<Palette>().land);
}

#[test]
fn walls_join_each_other_and_the_rim_on_a_board_that_is_turned_or_not() {
    let mut rig = Rig::level("..........\n...##.....\n...#....##\n...>..*...");
    for window in [vec2(800.0, 500.0), vec2(400.0, 800.0)] {
        rig.resize(window.x, window.y).laid_out();
        // These lie at the very edge of a wall's cell: three toward other walls, and three not.
        let points = [
            (3.99, 1.4),
            (3.5, 1.99),
            (9.99, 2.4),
            (3.01, 1.5),
            (4.5, 1.01),
            (8.01, 2.5),
        ];
        let colours = colours_at(&mut rig, points.map(Vec2::from));
        let floor = rig.get::<Palette>().variant(Role::Floor, 0);
        let are_walls = colours.iter().map(|colour| contrast(*colour, floor) > 1.8);
        assert_eq!(
            Vec::from_iter(are_walls),
            [true, true, true, false, false, false]
        );
    }
}

#[test]
fn every_skin_and_the_words_stand_out_in_every_world() {
    let mut rig = Rig::game(SMALL);
    for skin in &WARDROBE.skins {
        rig.world().resource_mut::<Settings>().looks.skin = skin.item.id.clone();
        for land in 0..LANDS.len() {
            let palette = rig.frame(0).get::<Palette>().in_land(land);
            let against_floor =
                |role| contrast(palette.variant(role, 0), palette.variant(Role::Floor, 0));
            let edge = against_floor(Role::Outline).max(against_floor(Role::Body));
            let outline = contrast(
                palette.variant(Role::Outline, 0),
                palette.variant(Role::Body, 0),
            );
            assert!(edge >= 2.5 && outline >= 2.0, "{} in {land}", skin.item.id);
            assert!(against_floor(Role::OnFloor) >= 4.5 && against_floor(Role::Goal) >= 3.0);
        }
    }
    for theme in THEMES.iter().filter(|theme| !theme.is_plain) {
        rig.world().resource_mut::<Settings>().theme = theme.id.clone();
        let palette = rig.frame(0).get::<Palette>();
        for (words, ground) in [
            (Role::Text, Role::Chosen),
            (Role::Dim, Role::Button),
            (Role::Accent, Role::Panel),
            (Role::OnAccent, Role::Accent),
        ] {
            let ratio = contrast(palette.variant(words, 0), palette.variant(ground, 0));
            assert!(ratio >= 4.5, "{words:?} on {ground:?} in {}", theme.id);
        }
    }
}

#[test]
fn every_drawing_that_a_world_names_exists() {
    let worlds = include_str!("../../../assets/worlds.json");
    for land in LANDS.iter() {
        let prefix = format!("{}-", land.id);
        let names = Vec::from_iter(worlds.split('"').filter(|text| text.starts_with(&prefix)));
        assert!(names.len() > 10 && DRAWINGS.contains_key(&format!("{prefix}wall")));
        for name in names {
            assert!(DRAWINGS.contains_key(name), "{name}");
        }
    }
}

#[test]
fn scenery_keeps_off_the_board_and_out_of_plain_themes() {
    for words in ["size=10x10", "size=4x4 wrap", "size=60x9"] {
        let mut rig = scenic(words);
        let state = rig.state();
        let board = Rect::new(0.0, 0.0, state.width as f32, -(state.height as f32));
        let props = ornaments(&mut rig);
        assert!(props.len() > 10);
        for prop in props {
            let covered = Rect::from_center_size(prop.translation.xy(), prop.scale.xy());
            assert!(board.intersect(covered).is_empty(), "{words}");
        }
        for theme in ["contrast", "lcd", "retro"] {
            rig.world().resource_mut::<Settings>().theme = theme.into();
            assert_eq!(ornaments(rig.frame(0)), []);
        }
    }
}

#[test]
fn scenery_stirs_in_play_but_not_with_reduced_motion_and_lets_a_paused_game_sleep() {
    let mut rig = scenic("size=30x20 wrap step-ms=100 seed=1");
    let stirs = |rig: &mut Rig| ornaments(rig.frame(50)) != ornaments(rig.frame(50));
    assert!(stirs(rig.key(Enter)));
    assert!(!stirs(rig.key(KeyP)));
    assert!(!rig.steps(30).get::<Awake>().is_needed());
    rig.world().resource_mut::<Settings>().reduced_motion = Some(true);
    assert!(!stirs(rig.key(KeyP).until_playing()));
}
