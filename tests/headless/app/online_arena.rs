//! The arena in a room, and the screen of a host.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::client::RoomRules;
use snake::internal::game::{Edible, Position};
use snake::internal::play::online::Online;
use snake::internal::rules::Rules;
use snake::internal::states::{Menu, Phase};
use snake::internal::view::{WishedOutfits, centre};

use super::fit::assert_fits_everywhere;
use super::online::{GUEST, Group, LINK, MAKER};
use super::rig::Rig;
use crate::core::picture::rules;

fn shorten_rounds(group: &mut Group, steps: u32) {
    let short = rules(&format!("preset=arena time-limit={steps}"));
    let mut online = group.rigs[MAKER].world().resource_mut::<Online>();
    online.client.set_rules(&RoomRules::of(&short.setup));
    group.wait_ms(300);
}

/// Returns in the countdown.
fn start_round(group: &mut Group, button: &str) {
    for extra in &mut group.extras {
        extra.get_ready(1, 1);
    }
    group.rigs[GUEST].choose(&["Ready"]);
    group.rigs[MAKER].choose(&[button]);
    group.wait_ms(400);
    assert_eq!(group.rigs[GUEST].phase(), Phase::Countdown);
}

fn qr_code_area(rig: &Rig) -> Rect {
    let names = rig.all::<Name>();
    let found = names.iter().find(|(_, name)| name.as_str() == "QR code");
    rig.area(found.unwrap().0)
}

#[test]
fn a_maker_with_a_queue_is_pointed_to_the_arena_where_nobody_waits() {
    let mut group = Group::in_room(1);
    for _ in 0..5 {
        group.add_extra("Pupil");
    }
    let maker = group.until(MAKER, "you can let everyone play at once");
    maker.shows("Waiting for a seat");
    maker.choose(&["Rules", "Everyone plays at once"]);
    maker.lacks("Modes").choose(&["Back"]);
    let maker = group.until(MAKER, "Playing: 6");
    maker.lacks("Waiting").shows("Arena · Normal · 7 rivals");

    maker.choose(&["Rules", "Everyone plays at once"]);
    maker.shows("Modes").choose(&["Back"]);
    group.until(MAKER, "Waiting for a seat");
}

#[test]
fn a_class_is_one_press_and_its_codes_fill_a_projector() {
    let mut group = Group::new();
    let teacher = group.add_window(Arc::default());
    teacher.choose(&["Versus", "Online", "Host a class"]);
    let teacher = group.until(MAKER, "Scan the square");
    teacher.shows_just("https://games.example/snake");
    let client = &teacher.get::<Online>().client;
    assert!(client.is_host() && client.room.is_arena);
    let code = teacher.get::<Online>().link.spaced_code();
    for size in [
        vec2(1280.0, 720.0),
        vec2(1024.0, 768.0),
        vec2(1920.0, 1080.0),
    ] {
        teacher.resize(size.x, size.y).laid_out().laid_out();
        assert!(qr_code_area(teacher).height() > size.y / 2.0, "{size}");
        let texts = teacher.all::<Text>();
        let is_code = |text: &Text| text.split_whitespace().eq(code.split(' '));
        let (shown, _) = texts.iter().find(|(_, text)| is_code(text)).unwrap();
        assert!(teacher.area(*shown).height() > size.y / 8.0, "{size}");
    }
}

#[test]
fn a_host_sees_the_round_with_no_snake_and_the_points_add_up() {
    let mut group = Group::class_with(1);
    shorten_rounds(&mut group, 5);
    group.rigs[GUEST].shows("The host picks the rules");
    start_round(&mut group, "Start");
    let teacher = &group.rigs[MAKER];
    assert_eq!(teacher.get::<Rules>().people().count(), 0);
    assert_eq!((teacher.menu(), teacher.notices()), (Menu::None, "".into()));

    group.until(MAKER, "Next round");
    group.until(GUEST, "Ready").lacks("In all");
    start_round(&mut group, "Next round");
    let pupil = group.until(GUEST, "In all, after round 2");
    let points = pupil.get::<Online>().client.own_view().unwrap().points;
    assert!(points >= 2 * pupil.get::<Rules>().length);
    pupil
        .shows(". Player 2 (you)")
        .shows_just(&points.to_string());
    assert_fits_everywhere(pupil);
    let teacher = group.until(MAKER, "In all").choose(&["Room"]);
    teacher.shows(". Player 2").shows_just(&points.to_string());
}

#[test]
fn a_player_steps_out_of_the_arena_and_in_again_while_a_latecomer_watches() {
    let mut group = Group::class_with(1);
    start_round(&mut group, "Start");
    group.wait_ms(1600);
    assert_eq!(group.rigs[GUEST].key(Escape).menu(), Menu::Room);
    group.add_window(Arc::default()).open("The link", LINK);
    group.wait_ms(2500);
    let late = &mut group.rigs[2];
    assert_eq!((late.menu(), late.phase()), (Menu::None, Phase::Playing));
    assert!(!late.state().snakes[0].alive);

    group.rigs[GUEST].choose(&["Play"]);
    group.wait_ms(2100);
    assert!(group.rigs[GUEST].state().snakes[0].alive);
    assert_eq!(group.rigs[MAKER].notices(), "");
}

#[test]
fn a_host_closes_the_room_and_removes_a_member() {
    let mut group = Group::class_with(1);
    group.rigs[MAKER].choose(&["Players", "Close the room"]);
    group.until(GUEST, "The room is closed to newcomers");
    let teacher = group.rigs[MAKER].choose(&["Player 2"]);
    teacher.shows("Remove Player 2?").choose(&["Remove"]);
    let pupil = group.until(GUEST, "You have been removed from this room");
    pupil.choose(&["Try again"]);
    group.until(GUEST, "This room is closed to newcomers");
    group.rigs[MAKER]
        .lacks("Player 2")
        .choose(&["Close the room"]);
    group.wait_ms(300);
    group.rigs[GUEST].choose(&["Try again"]);
    group.until(GUEST, "(you)");
}

#[test]
fn the_lobbies_of_a_class_fit_32_long_names_with_their_points() {
    let mut group = Group::class_with(31);
    group.rigs[MAKER].shows("Playing: 32");
    shorten_rounds(&mut group, 1);
    start_round(&mut group, "Start");
    group.until(MAKER, "Next round").choose(&["Room"]);
    group.until(GUEST, "Ready").choose(&["Room", "Ready"]);
    group.wait_ms(200);
    assert_fits_everywhere(&mut group.rigs[GUEST]);
    assert_fits_everywhere(&mut group.rigs[MAKER]);
    assert_fits_everywhere(group.rigs[MAKER].choose(&["Players"]));
}

#[test]
fn a_class_that_has_chosen_no_looks_can_be_told_apart_alike_on_every_screen() {
    let mut group = Group::class_with(31);
    start_round(&mut group, "Start");
    let looks = [MAKER, GUEST].map(|window| group.rigs[window].get::<WishedOutfits>().granted(32));
    assert_eq!(looks[MAKER], looks[GUEST]);
    for (seat, look) in looks[MAKER].iter().enumerate() {
        assert!(!looks[MAKER][..seat].contains(look), "{seat}");
    }
}

#[test]
fn namesakes_keep_their_numbers_where_names_are_shortened() {
    let mut group = Group::class_with(2);
    start_round(&mut group, "Start");
    group.until(MAKER, "WWWWW… 2");
}

#[test]
fn fruit_lies_still_while_remains_come_and_go() {
    let mut group = Group::class_with(12);
    start_round(&mut group, "Start");
    let mut counts = Vec::new();
    for _ in 0..90 {
        group.wait_ms(100);
        let world = group.rigs[MAKER].world();
        let mut fruit = world.query_filtered::<(&Position, &Transform), With<Edible>>();
        for (position, transform) in fruit.iter(world) {
            let shown = transform.translation.truncate();
            assert!(shown.distance(centre(position.0)) < 0.01, "{shown}");
        }
        counts.push(fruit.iter(world).count());
    }
    assert!(counts.last() > counts.first(), "{counts:?}");
}
