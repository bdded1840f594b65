//! Everything fits at every size, and nothing that matters is covered.
//!
//! To test a new screen, add it to `tour`, or bring it up and call `assert_fits_everywhere`.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::environment::Environment;
use snake::internal::hud::{Floating, KeepClear, Lesson, Readout};
use snake::internal::settings::Settings;
use snake::internal::setup::daily::DAY_MS;
use snake::internal::states::Menu;
use snake::internal::ui::{Notice, NoticeText, Reserve, Scroller};
use snake::internal::view::Framing;
use snake::internal::words::{LANGUAGES, Language};

use super::locale::speak;
use super::menus::{LONG_NAMES, tour};
use super::online::tour_of_a_room;
use super::rig::{Rig, TWO_APPLES};
use super::ruler::{Misfits, SIZES, contents, holds, overlap};

/// Asserts that all that is on the screen fits the window as it is.
#[track_caller]
pub fn assert_menu_fits(rig: &mut Rig) {
    let mut misfits = Misfits::default();
    misfits.measure(rig);
    misfits.assert_none();
}

/// Asserts that all that is on the screen fits every window, at every size of text.
#[track_caller]
pub fn assert_fits_everywhere(rig: &mut Rig) {
    let mut misfits = Misfits::default();
    misfits.measure_everywhere(rig);
    misfits.assert_none();
}

fn assert_apart(areas: &[Rect], what: &str) {
    for (place, one) in areas.iter().enumerate() {
        assert!(
            !areas[..place].iter().any(|other| overlap(*one, *other)),
            "{what}: {areas:?}"
        );
    }
}

/// Shows the card before a game, and the result, of each kind of game.
pub fn tour_of_games(mut look: impl FnMut(&mut Rig)) {
    let long_level = format!("{LONG_NAMES}target: 2\nmines: yes\ngrace: yes\n{TWO_APPLES}");
    let mut daily = Rig::title();
    daily.choose(&["Daily"]);
    let games = [
        Rig::level(&long_level),
        Rig::game("players=4 target=100 shields poison seed=1"),
        Rig::game("rivals=3 speed-up seed=1"),
        Rig::game("level=garden seed=1"),
        daily,
    ];
    for mut rig in games {
        rig.world().resource_mut::<Settings>().timer = true;
        look(rig.laid_out());
        look(rig.keys(&[Enter, Enter]).until_result().laid_out());
    }
}

fn measure_every_screen(sizes: &[Vec2], misfits: &mut Misfits) {
    let mut measure = |rig: &mut Rig| misfits.measure_in(sizes, rig);
    tour(vec2(860.0, 720.0), &mut measure);
    tour_of_games(&mut measure);
    tour_of_a_room(&mut measure);
}

#[test]
fn every_screen_fits_at_every_size() {
    let mut misfits = Misfits::default();
    measure_every_screen(&SIZES, &mut misfits);
    misfits.assert_none();
}

/// All the sizes would take minutes for each language, so this takes the narrowest and the lowest
/// window, and the one that a desktop starts with.
/// There are two tests, so that they can run at the same time.
#[test]
fn every_screen_fits_in_the_first_languages() {
    assert_screens_fit_in(&LANGUAGES[1..5]);
}

#[test]
fn every_screen_fits_in_the_other_languages() {
    assert_screens_fit_in(&LANGUAGES[5..]);
}

fn assert_screens_fit_in(languages: &[Language]) {
    let sizes = [vec2(320.0, 568.0), vec2(568.0, 320.0), vec2(860.0, 720.0)];
    let mut misfits = Misfits::default();
    for language in languages {
        speak(language.tag);
        measure_every_screen(&sizes, &mut misfits);
    }
    misfits.assert_none();
}

#[test]
fn the_cards_fit_beside_the_on_screen_pad() {
    let mut rig = Rig::level(&format!("{LONG_NAMES}{TWO_APPLES}"));
    rig.world().resource_mut::<Settings>().on_screen_pad = true;
    let mut misfits = Misfits::default();
    misfits.measure_everywhere(&mut rig);
    misfits.measure_everywhere(rig.key(Enter).until_result());
    misfits.assert_none();
}

#[test]
fn a_start_card_with_a_film_hides_nothing_vital_on_a_phone() {
    let sizes = [vec2(390.0, 664.0), vec2(320.0, 568.0), vec2(667.0, 320.0)];
    let mut misfits = Misfits::default();
    let mut rig = Rig::title();
    rig.world().resource_mut::<Environment>().is_touch = true;
    // From the fourth of these days on, each daily has one of the modes.
    for day in 20_847..20_857 {
        rig.world().resource_mut::<Environment>().frozen_clock_ms = Some(day * DAY_MS);
        misfits.measure_in(&sizes, rig.choose(&["Daily"]));
        rig.key(Escape).choose(&["Main menu"]);
    }
    for words in [
        "size=10x9 mines wings poison",
        "size=17x15 mirror keys",
        "level=vault",
    ] {
        let mut rig = Rig::game(words);
        misfits.measure_in(&sizes, rig.laid_out());
        assert_eq!(rig.all::<Lesson>().len(), 1, "{words}");
    }
    misfits.assert_none();
}

#[test]
fn the_title_with_a_run_to_continue_fits_at_every_size() {
    let mut rig = Rig::level(TWO_APPLES);
    rig.key(Enter).key(Escape);
    rig.choose(&["Main menu"]).shows("Continue");
    assert_fits_everywhere(&mut rig);
}

#[test]
fn a_long_notice_is_shown_whole_with_its_close_button() {
    let words = format!(
        "{}.txt cannot be opened. {}",
        "w".repeat(60),
        "Here is one of the reasons. ".repeat(6)
    );
    let mut rig = Rig::title();
    rig.world().trigger(Notice::Problem(words.clone()));
    assert_fits_everywhere(&mut rig);
    rig.world().resource_mut::<Settings>().text_size = 150;
    for size in SIZES {
        rig.resize(size.x, size.y).laid_out().shows_just(&words);
    }
    let close_button = contents(&rig, rig.all::<NoticeText>()[0].0)[1];
    assert_eq!(rig.tap_at(close_button.center()).notices(), "");
}

#[test]
fn notices_that_are_too_many_or_too_long_give_way() {
    let mut rig = Rig::title();
    for word in ["first ", "second ", "third "] {
        rig.world().trigger(Notice::Problem(word.repeat(150)));
    }
    assert_fits_everywhere(&mut rig);
    rig.shows("third third");
}

#[test]
fn a_notice_covers_neither_the_score_display_nor_the_result() {
    let assert_clear = |rig: &mut Rig, size: Vec2| {
        let news = "Ann has joined, and so has Bo, who is number 3 in the queue.";
        rig.world().trigger(Notice::News(news.into()));
        let notice = rig.laid_out().all::<NoticeText>()[0].0;
        let notice = rig.area(notice);
        assert!(holds(Rect::from_corners(Vec2::ZERO, size), notice));
        for (scores, _) in rig.all::<Reserve>() {
            let scores = rig.area(scores);
            assert!(!overlap(notice, scores), "{notice:?} {scores:?} at {size}");
        }
    };
    for size in SIZES {
        let mut rig = Rig::game("size=12x12 step-ms=100 rivals=1 seed=1");
        rig.resize(size.x, size.y).key(Enter).until_playing();
        assert_clear(&mut rig, size);
        assert_clear(rig.until_result(), size);
    }
}

#[test]
fn the_viewer_leaves_a_fair_board_and_the_clock_in_sight() {
    for size in SIZES {
        let mut rig = Rig::level(TWO_APPLES);
        rig.resize(size.x, size.y)
            .key(Enter)
            .until_result()
            .choose(&["Replay"])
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
        .choose(&["Replay", "Race"])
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
    let state = rig.laid_out().state();
    let card = if rig.menu() == Menu::Result {
        let docked = rig
            .all::<Reserve>()
            .into_iter()
            .find(|(_, side)| **side != Reserve::Above);
        docked.unwrap().0
    } else {
        rig.all::<Floating>()[0].0
    };
    let area = rig.area(card);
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
        assert!(!overlap(area, thing), "{what}: {area:?} covers {thing:?}");
    }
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
