//! Everything fits at every size, and nothing that matters is covered.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use snake::internal::play::common::{Floating, KeepClear, Readout};
use snake::internal::ui::{Icon, MenuRoot, Reserve, Scroller};
use snake::internal::view::Framing;

use super::menus::tour;
use super::rig::{Rig, TWO_APPLES};

const SIZES: [Vec2; 7] = [
    vec2(320.0, 568.0),
    vec2(568.0, 320.0),
    vec2(360.0, 640.0),
    vec2(640.0, 500.0),
    vec2(915.0, 412.0),
    vec2(860.0, 720.0),
    vec2(1920.0, 1080.0),
];

/// Rounding to pixels may be off by one.
fn holds(outer: Rect, inner: Rect) -> bool {
    outer.inflate(1.0).contains(inner.min) && outer.inflate(1.0).contains(inner.max)
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.intersect(other).size().min_element() > 1.0
}

/// The texts and icons under a node. A text counts as far as its letters reach.
fn contents(rig: &Rig, node: Entity) -> Vec<Rect> {
    let parts = rig
        .descendants(node)
        .into_iter()
        .map(|part| rig.app.world().entity(part));
    let shown = parts
        .filter(|part| part.contains::<Text>() || part.contains::<Icon>())
        .filter(|part| !rig.area(part.id()).is_empty());
    let reach = |part: EntityRef| {
        let (area, letters) = (rig.area(part.id()), part.get::<TextLayoutInfo>());
        area.union_point(area.min + letters.map_or(Vec2::ZERO, |letters| letters.size - 1.0))
    };
    shown.map(reach).collect()
}

fn assert_apart(areas: &[Rect], what: &str) {
    for (place, one) in areas.iter().enumerate() {
        assert!(
            !areas[..place].iter().any(|other| overlap(*one, *other)),
            "{what}: {areas:?}"
        );
    }
}

pub fn assert_menu_fits(rig: &mut Rig) {
    rig.laid_out();
    let size = rig.app.world().get::<Window>(rig.window).unwrap().size();
    let what = format!("{:?} at {size}", rig.menu());
    for control in rig.controls() {
        let (name, area, parts) = (
            rig.name_of(control),
            rig.area(control),
            contents(rig, control),
        );
        assert!(
            parts.iter().all(|part| holds(area, *part)),
            "{name} spills in {what}: {area:?} {parts:?}"
        );
        assert_apart(&parts, &format!("{name} in {what}"));
    }
    let root = rig.all::<MenuRoot>()[0].0;
    for node in rig
        .descendants(root)
        .into_iter()
        .map(|node| rig.app.world().entity(node))
    {
        let (area, clip) = (rig.area(node.id()), node.get::<CalculatedClip>());
        let seen = clip.map_or(area, |clip| Rect {
            min: area.min.with_y(area.min.y.max(clip.clip.min.y)),
            max: area.max.with_y(area.max.y.min(clip.clip.max.y)),
        });
        assert!(
            seen.is_empty() || holds(Rect::from_corners(Vec2::ZERO, size), seen),
            "{seen:?} in {what}"
        );
        // Bevy clips a turned picture as if it were upright, so it would draw over the heading.
        assert_eq!(node.get::<UiTransform>(), Some(&UiTransform::IDENTITY));
    }
    let clipped = |control: &Entity| {
        let clip = rig.app.world().get::<CalculatedClip>(*control);
        clip.map_or(rig.area(*control), |clip| {
            clip.clip.intersect(rig.area(*control))
        })
    };
    assert_apart(
        &rig.controls().iter().map(clipped).collect::<Vec<_>>(),
        &what,
    );
}

#[test]
fn every_menu_fits_at_every_size() {
    for size in SIZES {
        tour(size, assert_menu_fits);
    }
}

#[test]
fn the_viewer_leaves_a_fair_board_and_the_clock_in_sight() {
    for size in SIZES {
        let mut rig = Rig::level(TWO_APPLES);
        rig.resize(size.x, size.y)
            .key(Enter)
            .until_result()
            .choose(&["Watch"])
            .laid_out();
        let bar = rig
            .all::<Reserve>()
            .into_iter()
            .find(|(_, side)| **side != Reserve::Above)
            .unwrap()
            .0;
        let (bar, board) = (rig.area(bar), rig.get::<Framing>().board);
        assert!(board.width() >= 280.0, "{board:?} at {size}");
        assert_apart(
            &[bar, board, rig.area_of::<KeepClear>()],
            &format!("the viewer at {size}"),
        );
    }
}

#[test]
fn the_fullest_score_display_fits_with_its_pause_button() {
    let mut race = Rig::game("size=12x12 apples=100 target=100 speed-up preset=arcade");
    race.key(Enter)
        .until_result()
        .choose(&["Race"])
        .key(Enter)
        .steps(2);
    let mut four = Rig::game("rivals=3 target=100 speed-up");
    for (rig, readouts) in [(&mut race, 5), (&mut four, 6)] {
        for size in SIZES {
            let button = rig.resize(size.x, size.y).laid_out().pause_button();
            let holder = rig
                .app
                .world()
                .get::<ChildOf>(rig.all::<Readout>()[0].0)
                .unwrap()
                .parent();
            let parts = [contents(rig, holder), vec![button]].concat();
            assert_eq!(
                rig.app.world().get::<Children>(holder).unwrap().len(),
                readouts
            );
            let above_board = Rect::new(0.0, 0.0, size.x, rig.get::<Framing>().board.min.y);
            assert!(
                parts.iter().all(|part| holds(above_board, *part)),
                "{parts:?} at {size}"
            );
            assert_apart(&parts, &format!("the score display at {size}"));
        }
    }
}

fn assert_card_covers_nothing(rig: &mut Rig, what: &str) {
    let (state, card) = (rig.laid_out().state(), rig.area_of::<Floating>());
    let cells = state
        .snakes
        .iter()
        .flat_map(|snake| &snake.body)
        .chain(&state.apples);
    let nodes = rig
        .all::<KeepClear>()
        .into_iter()
        .map(|(node, _)| rig.area(node));
    for thing in cells.map(|cell| rig.square(*cell)).chain(nodes) {
        assert!(!overlap(card, thing), "{what}: {card:?} covers {thing:?}");
    }
    let card = rig.all::<Floating>()[0].0;
    assert!(
        rig.app
            .world()
            .get::<InheritedVisibility>(card)
            .unwrap()
            .get()
    );
}

#[test]
fn neither_the_start_card_nor_the_result_covers_what_matters() {
    for words in [
        "size=10x9",
        "size=40x4",
        "players=2",
        "size=17x15 rivals=1",
        "preset=classic",
    ] {
        for size in [SIZES[0], SIZES[4], SIZES[5], SIZES[6]] {
            let (mut rig, what) = (
                Rig::game(&format!("{words} seed=1")),
                format!("{words} at {size}"),
            );
            assert_card_covers_nothing(rig.resize(size.x, size.y), &what);
            assert_card_covers_nothing(
                rig.keys(&[Enter, ArrowUp]).until_result(),
                &format!("the result of {what}"),
            );
        }
    }
}

#[test]
fn a_menu_that_is_narrowed_to_the_window_scrolls_only_if_it_must() {
    let mut rig = Rig::title();
    rig.resize(640.0, 560.0).laid_out();
    let scroller = rig.all::<Scroller>()[0].0;
    let node = rig.world().get::<ComputedNode>(scroller).unwrap();
    assert!(node.content_size.y <= node.size.y + 1.0, "{node:?}");
}
