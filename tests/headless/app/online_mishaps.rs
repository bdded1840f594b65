//! What a member of a room is told when things do not go the straight way.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::text::ComputedTextBlock;
use snake::internal::client::RoomRules;
use snake::internal::environment::{Environment, TextSoFar};
use snake::internal::play::online::Online;
use snake::internal::settings::Settings;
use snake::internal::states::{Menu, Phase};

use super::fit::assert_fits_everywhere;
use super::online::{GUEST, Group, LINK, MAKER};
use super::storage::Memory;
use crate::core::picture::rules;

#[test]
fn the_rules_show_the_level_that_was_picked_and_it_can_be_changed_back() {
    let mut group = Group::in_room(1);
    let board = |group: &Group| group.rigs[MAKER].name_of(group.rigs[MAKER].control("Board"));
    group.rigs[MAKER].choose(&["Rules"]).focus_on("Board");
    let mut seen = Vec::new();
    while !seen.contains(&board(&group)) {
        seen.push(board(&group));
        group.rigs[MAKER].choose(&["Board"]);
        let picked = board(&group);
        group.wait_ms(200);
        group.rigs[MAKER].choose(&["Back", "Rules"]);
        assert_eq!(board(&group), picked);
    }
    assert!(seen.contains(&"Board: Crossroads".into()), "{seen:?}");
}

#[test]
fn a_name_that_is_being_typed_when_the_round_starts_is_kept() {
    let mut group = Group::in_room(2);
    let guest = group.rigs[GUEST].choose(&["Name"]);
    guest.world().trigger(TextSoFar("Anna".into()));
    group.rigs[MAKER].choose(&["Start"]);
    group.wait_ms(10_600);
    let guest = &group.rigs[GUEST];
    assert_eq!(
        (guest.menu(), guest.phase()),
        (Menu::None, Phase::Countdown)
    );
    assert_eq!(guest.get::<Settings>().name, "Anna");
    group
        .until(MAKER, "Next round")
        .choose(&["Room"])
        .shows("Anna");
}

#[test]
fn leaving_the_lobby_asks_only_if_wins_or_a_place_would_be_lost() {
    let mut group = Group::on_result();
    let winner = group.rigs[GUEST].choose(&["Room"]);
    assert_fits_everywhere(winner.key(Escape).shows("Leave the room?"));
    winner.key(Escape).shows("(you) · won 1 round");
    assert_eq!(winner.choose(&["Leave", "Leave"]).menu(), Menu::Title);
    let loser = group.until(MAKER, "Player 2 has left").choose(&["Room"]);
    assert_eq!(loser.key(Escape).menu(), Menu::Title);

    let mut group = Group::in_room(1);
    for _ in 0..4 {
        group.add_extra("Waiting");
    }
    group.wait_ms(300);
    group.rigs[MAKER].key(Escape).shows("Leave the room?");
}

#[test]
fn someone_with_no_seat_is_offered_the_queue_and_no_rematch() {
    let mut group = Group::in_room(1);
    for _ in 0..3 {
        group.add_extra("Seated");
    }
    group.wait_ms(300);
    group.open_link(Arc::default());
    for extra in &mut group.extras {
        extra.get_ready(1, 1);
    }
    group.rigs[MAKER].choose(&["Start"]);
    group.until(MAKER, "Next round");
    let waiting = group.until(GUEST, "Wait for a seat");
    assert_fits_everywhere(waiting.lacks("Next round"));
    waiting.choose(&["Wait for a seat"]);
    assert_eq!(waiting.shows("number 1 in the queue").menu(), Menu::Room);
}

#[test]
fn a_reload_that_comes_too_late_says_what_became_of_the_round() {
    for (others, words) in [
        (0, "The round ended while"),
        (1, "You are out of this round"),
    ] {
        let mut group = Group::in_room(1);
        let storage = Arc::new(Memory::default());
        group.open_link(storage.clone());
        for _ in 0..others {
            group.add_extra("Third");
        }
        // At this pace nobody comes to an edge meanwhile.
        let slow = RoomRules::of(&rules("size=60x60 step-ms=1000").setup);
        let mut online = group.rigs[MAKER].world().resource_mut::<Online>();
        online.client.set_rules(&slow);
        group.wait_ms(300);
        for extra in &mut group.extras {
            extra.get_ready(1, 1);
        }
        group.start();
        group.rigs.pop();
        group.wait_ms(13_000);
        group.add_window(storage).open("The link", LINK);
        group.wait_ms(500);
        let notices = group.rigs[GUEST].notices();
        assert!(notices.contains(words), "{notices}");
    }
}

#[test]
fn the_question_about_leaving_gives_way_to_the_result() {
    let mut group = Group::in_room(2);
    group.start();
    group.rigs[MAKER].key(ArrowUp);
    assert_eq!(group.rigs[GUEST].key(Escape).menu(), Menu::Leave);
    let guest = group.until(GUEST, "You win the round");
    assert_eq!(guest.menu(), Menu::Result);
}

#[test]
fn a_room_on_loopback_says_who_can_open_its_link_and_has_no_qr_code() {
    let mut group = Group::new();
    let rig = group.add_window(Arc::default());
    let mut environment = rig.world().resource_mut::<Environment>();
    environment.is_page = true;
    environment.page_address = "http://127.0.0.1:8080/".into();
    environment.rooms_address = Some(environment.page_address.clone());
    rig.choose(&["Versus", "Online", "Make a room"]);
    let rig = group.until(MAKER, "Only this computer can open this link");
    let names = rig.all::<Name>();
    assert!(names.iter().all(|(_, name)| name.as_str() != "QR code"));
    assert_fits_everywhere(rig);
}

#[test]
fn a_line_that_begins_with_an_arabic_name_still_runs_from_the_left() {
    let mut group = Group::in_room(1);
    group.add_extra("علي");
    let rig = group.until(MAKER, "has joined").laid_out();
    let mut lines = 0;
    let mut texts = rig.world().query::<(&Text, &ComputedTextBlock)>();
    for (text, block) in texts.iter(rig.world()) {
        if text.contains("علي") {
            lines += 1;
            assert!(!block.buffer().is_rtl(), "{}", text.0);
        }
    }
    assert!(lines >= 2);
}
