//! What the sprites and sounds do.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::environment::Environment;
use snake::internal::game::modes::bonus::Bonus;
use snake::internal::game::{Apple, Position, Segment};
use snake::internal::hud::Readout;
use snake::internal::rules::Cell;
use snake::internal::settings::Settings;
use snake::internal::view::{
    Art, Awake, DRAWINGS, Framing, Palette, Picture, Role, Sound, THEMES, WARDROBE,
};

use super::rig::{Rig, SMALL, TWO_APPLES};

fn sprites(rig: &mut Rig) -> Vec<(Sprite, Transform)> {
    let mut query = rig
        .world()
        .query::<(&Sprite, &GlobalTransform, &Visibility)>();
    let shown = query
        .iter(rig.app.world())
        .filter(|(.., visibility)| **visibility != Visibility::Hidden);
    shown
        .map(|(sprite, transform, _)| (sprite.clone(), transform.compute_transform()))
        .collect()
}

/// The colour at a point of the board, in cells from its top left, as the sprites compose it.
fn colour_at(sprites: &[(Sprite, Transform)], images: &Assets<Image>, point: Vec2) -> Srgba {
    let mut colour = Srgba::BLACK;
    for (sprite, transform) in sprites {
        let local = transform
            .compute_affine()
            .inverse()
            .transform_point3(vec3(point.x, -point.y, 0.0))
            .xy();
        let uv = local / sprite.custom_size.unwrap()
            * vec2(1.0, if sprite.flip_y { 1.0 } else { -1.0 })
            + 0.5;
        if uv.min_element() >= 0.0 && uv.max_element() < 1.0 {
            let image = images.get(&sprite.image).unwrap();
            let texel = (uv * image.size_f32()).as_uvec2().min(image.size() - 1);
            let above = Srgba::from_vec4(
                image
                    .get_color_at(texel.x, texel.y)
                    .unwrap()
                    .to_srgba()
                    .to_vec4()
                    * sprite.color.to_srgba().to_vec4(),
            );
            colour = colour.mix(&above.with_alpha(1.0), above.alpha);
        }
    }
    colour
}

pub fn colours_at(rig: &mut Rig, points: impl IntoIterator<Item = Vec2>) -> Vec<Srgba> {
    let mut sprites = sprites(rig);
    sprites.sort_by(|(_, one), (_, other)| one.translation.z.total_cmp(&other.translation.z));
    points
        .into_iter()
        .map(|point| colour_at(&sprites, rig.get(), point))
        .collect()
}

/// Whether a colour is about that of the floor, with or without a faint drawing or a shadow on it.
fn is_floor(colour: &Srgba, rig: &Rig) -> bool {
    let floor = Hsla::from(rig.get::<Palette>().colour(Role::Floor));
    (Hsla::from(*colour).hue - floor.hue).abs() < 12.0
}

#[test]
fn the_board_is_whole_square_celled_and_clear_of_the_score_display() {
    for board in ["4x4", "25x25", "256x256", "100x7"] {
        let mut rig = Rig::game(&format!("size={board}"));
        for size in [
            vec2(412.0, 915.0),
            vec2(915.0, 412.0),
            vec2(1921.0, 1079.0),
            vec2(300.0, 300.0),
        ] {
            let state = rig.resize(size.x, size.y).state();
            let score_display = rig.pause_button();
            let Framing { board, cell_px, .. } = *rig.get();
            assert!(board.size().abs_diff_eq(
                vec2(state.width as f32, state.height as f32) * cell_px,
                0.01
            ));
            assert!(
                board.min.x >= 0.0
                    && board.max.cmple(size).all()
                    && board.min.y >= score_display.max.y
            );
            assert!((board.center().x - size.x / 2.0).abs() <= 0.5);
            assert!(cell_px < 4.0 || (cell_px.fract(), board.min.fract()) == (0.0, Vec2::ZERO));
        }
    }
}

#[test]
fn a_press_shows_in_the_very_next_frame() {
    for theme in THEMES.iter() {
        let after = |keys: &[KeyCode]| {
            let mut rig = Rig::game("size=10x10 step-ms=1000 seed=1");
            rig.world()
                .resource_mut::<Settings>()
                .theme
                .clone_from(&theme.id);
            rig.key(Enter).frame(16).queue_keys(keys).frame(16);
            assert_eq!(rig.state().step, 1);
            sprites(&mut rig)
                .into_iter()
                .map(|(_, transform)| transform)
                .collect::<Vec<_>>()
        };
        assert_eq!(after(&[]), after(&[]));
        assert_ne!(after(&[ArrowUp]), after(&[]), "in {}", theme.name());
    }
}

#[test]
fn the_body_has_no_gap_and_leaves_no_streak_at_bends_edges_and_portals() {
    let mut rig = Rig::level(
        "wrap: yes\nlength: 7\nstep-ms: 100\nseed: 1\n..........\n.......>*.\n..........\n1.........\n.....1....\n..........\n..........",
    );
    rig.world()
        .resource_mut::<Environment>()
        .prefers_reduced_motion = true;
    // This skin is blue, and so nothing like the floor.
    rig.world().resource_mut::<Settings>().looks.skin = "gems".into();
    rig.key(Enter);
    let mut previous = Vec::new();
    for turn in [
        Enter, Enter, ArrowDown, Enter, ArrowRight, Enter, ArrowUp, Enter, ArrowLeft, Enter, Enter,
    ] {
        let state = rig.key(turn).state();
        let body = &state.snakes[0].body;
        assert!(state.snakes[0].alive);
        let middle = |[x, y]: [i32; 2]| vec2(x as f32, y as f32) + 0.5;
        let links = body[1..]
            .windows(2)
            .map(|pair| (middle(pair[0]), middle(pair[1])))
            .filter(|(a, b)| a.distance(*b) == 1.0);
        let on_body: Vec<Vec2> = links
            .flat_map(|(a, b)| [0.3, 0.49, 0.51, 0.7].map(|part| a.lerp(b, part)))
            .collect();
        let is_used = |cell: &[i32; 2]| {
            [
                body,
                &previous,
                &state.apples,
                &vec![[0, 3], [5, 4], [8, 1]],
            ]
            .iter()
            .any(|cells| cells.contains(cell))
        };
        let off_body: Vec<Vec2> = (0..70)
            .map(|place| [place % 10, place / 10])
            .filter(|cell| !is_used(cell))
            .map(middle)
            .collect();
        for _ in 0..4 {
            // The head's eyes and mouth reach back over its neck.
            let behind_neck = on_body.iter().skip(4).copied();
            assert!(
                colours_at(&mut rig, behind_neck)
                    .iter()
                    .all(|colour| !is_floor(colour, &rig)),
                "a gap at step {}",
                state.step
            );
            let beside = colours_at(&mut rig, off_body.clone());
            assert!(
                previous.is_empty() || beside.iter().all(|colour| is_floor(colour, &rig)),
                "a streak at step {}",
                state.step
            );
            rig.frame(25);
        }
        previous.clone_from(body);
    }
}

#[test]
fn without_colour_snakes_food_walls_and_portal_pairs_still_differ_in_every_theme() {
    let mut rig = Rig::level(
        "players: 4\nlength: 7\n......>..\n......>..\n......>..\n......>..\n.........\n.1.2.*.#.\n.........\n.1.2.....",
    );
    rig.world().spawn((Bonus, Position(Cell::new(6, 7))));
    let cells = [
        [3, 0],
        [3, 1],
        [3, 2],
        [3, 3],
        [1, 5],
        [3, 5],
        [5, 5],
        [7, 5],
        [6, 7],
        [8, 7],
    ];
    for theme in THEMES.iter() {
        rig.world()
            .resource_mut::<Settings>()
            .theme
            .clone_from(&theme.id);
        rig.frame(0);
        // Only the shape counts: each cell is cut at its own middle brightness.
        let shapes = cells.map(|[x, y]| {
            let points = (0..256).map(|place| {
                vec2(x as f32, y as f32)
                    + (vec2((place % 16) as f32, (place / 16) as f32) + 0.5) / 16.0
            });
            let greys: Vec<f32> = colours_at(&mut rig, points)
                .iter()
                .map(|colour| colour.luminance().sqrt())
                .collect();
            let (darkest, lightest) = greys.iter().fold((1.0f32, 0.0f32), |(low, high), grey| {
                (low.min(*grey), high.max(*grey))
            });
            greys
                .iter()
                .map(|grey| ((grey - darkest) / (lightest - darkest).max(0.2) * 3.0).round() as u8)
                .collect::<Vec<_>>()
        });
        for (one, other) in (0..cells.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let differing = shapes[one]
                .iter()
                .zip(&shapes[other])
                .filter(|(a, b)| a != b)
                .count();
            assert!(
                differing >= 12,
                "{:?} and {:?} look alike in {}",
                cells[one],
                cells[other],
                theme.name()
            );
        }
    }
}

#[test]
fn a_dead_snake_is_drawn_whole() {
    let mut rig = Rig::game(SMALL);
    rig.world().resource_mut::<Settings>().looks.skin = "gems".into();
    rig.key(Enter).until_result();
    let colours = colours_at(&mut rig, [5.5, 6.5, 7.5, 8.5, 9.1].map(|x| vec2(x, 5.5)));
    assert_eq!(
        colours
            .iter()
            .map(|colour| !is_floor(colour, &rig))
            .collect::<Vec<_>>(),
        [false, true, true, true, true]
    );
}

#[test]
fn a_step_rewrites_only_the_ends_of_a_long_snake() {
    let mut rig = Rig::game("size=200x9 length=90 step-ms=100 seed=1");
    let before = rig.key(Enter).world().change_tick();
    let now = rig.steps(1).world().change_tick();
    let mut tiles = rig.world().query_filtered::<Ref<Sprite>, With<Segment>>();
    let rewritten = tiles
        .iter(rig.app.world())
        .filter(|sprite| sprite.last_changed().is_newer_than(before, now))
        .count();
    assert_eq!(rewritten, 2);
}

#[test]
fn reduced_motion_follows_the_system_unless_it_is_set() {
    let sprites_after_eating = |system, setting| {
        let mut rig = Rig::level(TWO_APPLES);
        rig.world()
            .resource_mut::<Environment>()
            .prefers_reduced_motion = system;
        rig.world().resource_mut::<Settings>().reduced_motion = setting;
        sprites(rig.key(Enter).frame(16)).len()
    };
    let (full, reduced) = (
        sprites_after_eating(false, None),
        sprites_after_eating(true, None),
    );
    assert!(reduced < full);
    assert_eq!(
        [
            sprites_after_eating(true, Some(false)),
            sprites_after_eating(false, Some(true))
        ],
        [full, reduced]
    );
}

#[test]
fn turning_eating_crashing_and_winning_each_sound() {
    let mut rig = Rig::level(TWO_APPLES);
    assert_eq!(rig.key(Enter).take::<Sound>(), [Sound::EAT]);
    assert_eq!(rig.key(ArrowUp).take::<Sound>(), [Sound::TURN]);
    // A first run that scores is a best, and ends in a cheer.
    assert_eq!(rig.steps(3).take::<Sound>(), [Sound::WIN]);
    rig.until_result().keys(&[Enter, ArrowUp]).take::<Sound>();
    assert_eq!(rig.steps(2).take::<Sound>(), [Sound::CRASH]);
    assert_eq!(
        Rig::level(&format!("target: 1\n{TWO_APPLES}"))
            .key(Enter)
            .take::<Sound>(),
        [Sound::EAT, Sound::WIN]
    );
}

#[test]
fn a_still_picture_asks_for_no_frames() {
    let mut rig = Rig::game(SMALL);
    assert!(
        !rig.key(Enter)
            .key(KeyP)
            .steps(20)
            .get::<Awake>()
            .is_needed()
    );
    assert!(rig.key(KeyP).steps(5).get::<Awake>().is_needed());
    assert!(!rig.until_result().steps(20).get::<Awake>().is_needed());
}

/// These drawings may only show on top of a body or a head, and are painted with their skins.
fn is_overlay(name: &str) -> bool {
    let mut skins = WARDROBE.skins.iter();
    name == "gloss"
        || skins
            .any(|skin| name.starts_with(&format!("{}-", skin.item.id)) && !name.ends_with("-tail"))
}

#[test]
fn every_drawing_paints_something_in_every_theme_and_preset() {
    for (theme, preset) in THEMES.iter().flat_map(|theme| {
        ["classic", "arcade", "sprint", "pocket", "marathon"].map(|preset| (theme, preset))
    }) {
        let mut rig = Rig::game(&format!("preset={preset}"));
        rig.world()
            .resource_mut::<Settings>()
            .theme
            .clone_from(&theme.id);
        let paint = |mut art: Art| {
            let pictures = DRAWINGS
                .keys()
                .filter(|name| !is_overlay(name))
                .flat_map(|name| (0..4).map(|variant| Picture::new(name, variant)));
            pictures
                .map(|picture| (picture, art.icon(picture, 16)))
                .collect::<Vec<_>>()
        };
        for (picture, handle) in rig.frame(0).world().run_system_once(paint).unwrap() {
            let pixels = rig
                .get::<Assets<Image>>()
                .get(&handle)
                .unwrap()
                .data
                .as_ref()
                .unwrap();
            assert!(
                pixels.chunks(4).any(|pixel| pixel[3] > 0),
                "{picture:?} is blank in {}",
                theme.name()
            );
        }
    }
}

#[test]
fn an_apple_keeps_its_sprite_and_the_score_its_text() {
    let mut rig = Rig::level(TWO_APPLES);
    let far_apple = rig
        .all::<Position>()
        .into_iter()
        .find(|(_, at)| at.0 == Cell::new(6, 2))
        .unwrap()
        .0;
    let score = rig
        .all::<Readout>()
        .into_iter()
        .find(|(_, what)| **what == Readout::Points(0))
        .unwrap()
        .0;
    let text = rig.descendants(score)[2];
    assert_eq!(rig.world().get::<Text>(text).unwrap().0, "0");
    let world = rig.key(Enter).world();
    assert_eq!(world.get::<Text>(text).unwrap().0, "1");
    let (_, _, place) = world
        .entity(far_apple)
        .components::<(&Apple, &Sprite, &Transform)>();
    assert_eq!(place.translation.xy(), vec2(6.5, -2.5));
}
