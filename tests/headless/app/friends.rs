//! A friend's link is a challenge, which is kept and ranked.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use snake::internal::environment::{Request, TextGiven};
use snake::internal::replay::Replay;
use snake::internal::settings::Settings;
use snake::internal::states::Menu;
use snake::internal::store::{
    Export, FriendRun, Friends, ImportRequest, Records, import, undo_import,
};

use super::fit::assert_fits_everywhere;
use super::rig::{NOW_MS, Rig, TWO_APPLES};
use super::storage::Memory;
use crate::core::picture::{Table, resolve};

/// These moves score 1 on `TWO_APPLES`, and going straight scores 2.
pub const ONE_APPLE: &str = ".U..";
pub const STRAIGHT: &str = "......";

pub fn replay(moves: &str) -> Replay {
    replay_with_seed(moves, 1)
}

pub fn replay_with_seed(moves: &str, seed: u64) -> Replay {
    Table::new(resolve("", Some(TWO_APPLES)).unwrap(), seed)
        .play(moves)
        .replay()
}

pub fn link_to(replay: &Replay, by: &str) -> String {
    let packed = replay.pack().unwrap();
    format!("https://games.example/snake/#replay={packed}&by={by}")
}

pub fn link(moves: &str, by: &str) -> String {
    link_to(&replay(moves), by)
}

fn copied(rig: &mut Rig) -> String {
    match rig.take::<Request>().pop() {
        Some(Request::Copy(text)) => text,
        other => panic!("{other:?}"),
    }
}

pub fn lines(rig: &Rig) -> Vec<String> {
    let names = rig
        .controls()
        .into_iter()
        .map(|control| rig.name_of(control));
    names.filter(|name| name.contains(". ")).collect()
}

#[test]
fn a_link_opens_on_a_challenge_that_is_raced_and_sent_back_under_a_name_asked_for_once() {
    let mut rig = Rig::title();
    rig.open("link", link(ONE_APPLE, "Zo%C3%AB%20%3Cb%3E"))
        .shows_just("Zoë <b> scored 1. Beat it");
    assert_eq!(rig.focused(), "Race");
    assert_eq!(rig.choose(&["Watch"]).menu(), Menu::Viewer);
    rig.choose(&["Back", "Race"])
        .shows("A race! Zoë <b> scored 1")
        .shows_just("Zoë <b>");
    rig.key(Enter)
        .until_result()
        .shows_just("You beat Zoë <b>!");
    assert_fits_everywhere(&mut rig);

    assert!(!copied(rig.choose(&["Send it back"])).contains("&by="));
    rig.shows("Add your name?")
        .world()
        .trigger(TextGiven("Al & Bo".into()));
    let reply = copied(rig.frame(0));
    assert!(reply.ends_with("&by=Al%20%26%20Bo"), "{reply}");
    assert_eq!(copied(rig.choose(&["Send it back"])), reply);
    assert_eq!(rig.menu(), Menu::Result);
    Rig::title()
        .open("link", format!("Look: {reply}."))
        .shows_just("Al & Bo scored 2. Beat it");

    // The player's own link is no friend's run.
    rig.open("link", reply)
        .choose(&["Back", "Scores", "Friends"])
        .key(Enter);
    assert_eq!(
        lines(&rig),
        ["1. You: 2 · 0:00.60", "2. Zoë <b>: 1 · 0:00.40"]
    );
}

#[test]
fn a_sender_may_give_no_name_and_is_then_a_friend() {
    let mut rig = Rig::level(TWO_APPLES);
    let link = copied(
        rig.key(Enter)
            .until_result()
            .choose(&["Share", "Copy link"]),
    );
    assert_eq!(rig.choose(&["Cancel", "Copy link"]).menu(), Menu::Share);
    assert_eq!(rig.get::<Settings>().name, "");
    Rig::title()
        .open("link", link)
        .shows_just("A friend scored 2. Beat it");
}

#[test]
fn a_pasted_chat_ranks_a_class_and_names_the_links_that_are_left_out() {
    let mut chat = String::new();
    for pupil in 0..30 {
        let moves = if pupil == 7 { STRAIGHT } else { ONE_APPLE };
        chat += &format!(
            "[9:{pupil:02}] Pupil {pupil}: mine is {}!\r\n",
            link(moves, &format!("Pupil{pupil}"))
        );
    }
    let mut false_run = replay(STRAIGHT);
    false_run.claim.scores[0] = 99;
    chat += &format!(
        "{}\n{}",
        link_to(&false_run, "Cheat"),
        &link(STRAIGHT, "")[..70]
    );

    let mut rig = Rig::title();
    for _ in 0..2 {
        rig.open("The clipboard", &chat)
            .frame(0)
            .until("the report", |rig| !rig.notices().is_empty());
        rig.shows("Kept 30 runs")
            .shows("Cheat is left out")
            .shows("A friend is left out");
        assert_eq!(
            (lines(&rig).len(), lines(&rig)[0].as_str()),
            (30, "1. Pupil7: 2 · 0:00.60")
        );
    }
    assert_eq!(*rig.get::<Records>(), Records::default());
    assert_eq!(lines(rig.choose(&["1.", "Remove"])).len(), 29);
    assert!(rig.choose(&["Remove all"]).get::<Friends>().is_empty());
    rig.open("The clipboard", chat.repeat(7))
        .shows("more than 200 links");
}

#[test]
fn a_false_link_is_refused_and_not_kept() {
    let mut false_run = replay(STRAIGHT);
    false_run.claim.scores[0] = 99;
    let mut rig = Rig::title();
    rig.open("link", link_to(&false_run, "Ann"))
        .shows("Not shown, because");
    assert_eq!(
        (rig.menu(), rig.get::<Friends>().is_empty()),
        (Menu::Title, true)
    );
}

#[test]
fn past_their_limit_friends_runs_are_refused_and_none_is_lost() {
    let mut rig = Rig::title();
    rig.open("link", link(STRAIGHT, "Ann"));
    let mut friends = rig.world().resource_mut::<Friends>();
    let first = friends.0.values().next().unwrap().clone();
    let mut number = 1000;
    while friends
        .add(FriendRun {
            name: number.to_string(),
            ..first.clone()
        })
        .is_ok()
    {
        number += 1;
    }
    let full = friends.clone();
    assert!(serde_json::to_string(&full).unwrap().len() <= Friends::MOST_BYTES);
    rig.open("link", link(STRAIGHT, "Latecomer"))
        .shows("Latecomer scored 2")
        .shows("that room is used up");
    assert_eq!(*rig.get::<Friends>(), full);
}

#[test]
fn two_windows_keep_each_others_friends_and_each_others_removals() {
    let storage = Arc::new(Memory::default());
    let [mut one, mut other] = [(); 2].map(|()| Rig::saving_to(storage.clone()));
    one.open("link", link(STRAIGHT, "Ann")).settled();
    other.open("link", link(ONE_APPLE, "Bo")).settled();
    assert_eq!(storage.saved().friends.0.len(), 2);
    other.choose(&["Ranking", "1. Ann", "Remove"]).settled();
    one.open("link", link(ONE_APPLE, "Cy")).settled();
    let mut names = Vec::from_iter(storage.saved().friends.0.into_values().map(|run| run.name));
    names.sort();
    assert_eq!(names, ["Bo", "Cy"]);
}

#[test]
fn friends_runs_come_with_an_import_and_go_with_its_undoing() {
    let [theirs, own] = ["Ann", "Bo"].map(|name| {
        let storage = Arc::new(Memory::default());
        Rig::saving_to(storage.clone())
            .open("link", link(STRAIGHT, name))
            .quit();
        storage
    });
    let before = own.saved().friends;
    let file = Export::read(theirs.saved().into_file().unwrap().as_bytes()).unwrap();
    let report = import(
        &*own,
        ImportRequest {
            file,
            with_settings: false,
            now_ms: NOW_MS,
        },
    );
    assert_eq!(report.unwrap().to_string(), "Imported 1 friend's run.");
    assert_eq!(own.saved().friends.0.len(), 2);
    undo_import(&*own, NOW_MS, &mut Vec::new()).unwrap();
    assert_eq!(own.saved().friends, before);
}

#[test]
fn a_link_that_a_mail_has_wrapped_and_quoted_opens_with_a_clean_name() {
    let sent = link(ONE_APPLE, "Kim%E2%80%AE").replace('#', "%23");
    let (start, rest) = sent.split_at(72);
    Rig::title()
        .open("mail.txt", format!("Look:\r\n> {start}\r\n> {rest}\r\n"))
        .shows_just("Kim scored 1. Beat it");
}
