//! Apples fill a bar toward the next look, and the prize is handed over on a result.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::AppLifecycle;
use snake::internal::game::{Score, Snake};
use snake::internal::settings::Settings;
use snake::internal::setup::daily::{DAY_MS, medal_scores};
use snake::internal::states::{Menu, Phase};
use snake::internal::store::{Export, Harvest, Records, undo_import};
use snake::internal::view::{Awake, Item, Sound, WARDROBE};
use snake::internal::words::LANGUAGES;

use super::campaign::win;
use super::exports::import_into;
use super::fit::assert_fits_everywhere;
use super::locale::speak;
use super::online::{GUEST, Group, LINK, MAKER};
use super::rig::{NOW_MS, Rig, TWO_APPLES};
use super::ruler::Misfits;
use super::storage::Memory;
use crate::core::picture::options;

/// Going straight, each of two snakes eats its row and then hits the edge.
const TWO_ROWS: &str = "seed: 1\n.........\n...>*.*..\n.........\n...>*....\n.........";

fn apples(rig: &Rig) -> u32 {
    rig.get::<Records>().harvest.apples()
}

fn items() -> Vec<&'static Item> {
    let skins = WARDROBE.skins.iter().map(|skin| &skin.item);
    let mut items = Vec::from_iter(skins.chain(&WARDROBE.hats).chain(&WARDROBE.fruits));
    items.retain(|item| item.apples > 0);
    items.sort_by_key(|item| item.apples);
    items
}

/// Starts `TWO_APPLES` for a player who is one apple short of the first prize.
fn on_the_brink() -> Rig {
    let mut rig = Rig::title();
    let mut records = rig.world().resource_mut::<Records>();
    records.note_apples(1, items()[0].apples - 1);
    rig.open("a.txt", TWO_APPLES).key(Enter);
    rig
}

/// The names of the sounds in the next three seconds.
fn sounds(rig: &mut Rig) -> Vec<&'static str> {
    let mut names = Vec::new();
    for _ in 0..30 {
        names.extend(rig.take::<Sound>().iter().map(|sound| sound.name));
        rig.steps(1);
    }
    names.retain(|name| ["star", "medal", "prize"].contains(name));
    names
}

#[test]
fn apples_earn_every_look_one_at_a_time_and_the_first_soon() {
    let items = items();
    assert!(items[0].apples <= 12);
    assert!(items.is_sorted_by(|one, next| one.apples < next.apples));
    assert!(items.last().unwrap().apples <= Harvest::ENOUGH);
    let skins = WARDROBE.skins.iter().map(|skin| &skin.item);
    for item in skins.chain(&WARDROBE.hats).chain(&WARDROBE.fruits) {
        assert!(item.price.is_none() || item.apples > 0, "{}", item.id);
    }
}

#[test]
fn each_game_adds_its_apples_and_its_replay_adds_none() {
    let mut rig = Rig::level(TWO_APPLES);
    let needed = items()[0].apples;
    rig.key(Enter)
        .until_result()
        .shows_just(&format!("2/{needed}"));
    rig.keys(&[Enter, Enter]).until_result();
    assert_eq!(apples(&rig), 4);
    rig.choose(&["Replay"]).steps(20).key(Escape);
    assert_eq!(apples(rig.until_result().key(Escape)), 4);
}

#[test]
fn the_computers_apples_do_not_count() {
    let mut rig = Rig::title();
    rig.until("a meal of the demo", |rig| rig.state().snakes[0].score > 0);
    rig.choose(&["Set-up", "Watch"])
        .until("a meal", |rig| rig.state().snakes[0].score > 0);
    assert_eq!(apples(rig.quit()), 0);

    let mut rig = Rig::level(&format!("rivals: 1\n{TWO_ROWS}"));
    let snakes = rig.key(Enter).until_result().state().snakes;
    assert!(snakes[1].score > 0);
    assert_eq!(apples(&rig), snakes[0].score);
}

#[test]
fn two_people_on_one_screen_both_fill_the_bar() {
    let mut rig = Rig::level(&format!("players: 2\n{TWO_ROWS}"));
    let snakes = rig.keys(&[Enter, Enter]).until_result().state().snakes;
    assert!(snakes[1].score > 0);
    assert_eq!(apples(&rig), snakes[0].score + snakes[1].score);
}

#[test]
fn a_member_of_a_room_counts_their_own_apples_and_a_prize_holds_up_no_round() {
    let mut group = Group::new();
    let before = items()[0].apples - 1;
    for _ in [MAKER, GUEST] {
        let rig = group.add_window(Arc::default());
        let world = rig.world();
        world.resource_mut::<Records>().note_apples(1, before);
        world.resource_mut::<Settings>().versus = options("size=14x14 apples=100 magnet");
        rig.open("The link", LINK);
        group.wait_ms(300);
    }
    group.start();
    group.until(MAKER, "Wear it");
    group.until(GUEST, "Wear it");
    for member in [MAKER, GUEST] {
        let rig = &mut group.rigs[member];
        let own = rig.state().snakes[member].score;
        assert_eq!(apples(rig), before + own);
        rig.key(Enter);
    }
    group.wait_ms(500);
    for rig in &mut group.rigs {
        assert_eq!(rig.lacks("Wear it").phase(), Phase::Countdown);
    }
}

#[test]
fn a_run_counts_once_however_often_it_is_left_and_continued() {
    let storage = Arc::new(Memory::default());
    let mut rig = Rig::saving_to(storage.clone());
    rig.open("a.txt", TWO_APPLES).key(Enter);
    rig.world().write_message(AppLifecycle::Suspended);
    rig.settled();
    assert_eq!(storage.saved().scores.harvest.apples(), 1);
    drop(rig);

    let mut windows = [(); 2].map(|()| Rig::saving_to(storage.clone()));
    for rig in &mut windows {
        rig.choose(&["Continue"])
            .until("the run", |rig| rig.phase() == Phase::Ready);
    }
    for rig in &mut windows {
        rig.key(Enter).until_result().quit();
    }
    assert_eq!(storage.saved().scores.harvest.apples(), 2);
}

#[test]
fn apples_come_once_with_an_import_and_go_with_its_undoing() {
    let storage = Arc::new(Memory::default());
    let play = || {
        let mut rig = Rig::saving_to(storage.clone());
        rig.open("a.txt", TWO_APPLES).key(Enter).until_result();
        rig.quit();
    };
    play();
    let mut file = storage.saved();
    file.scores.note_apples(1, 30);
    assert!(import_into(&*storage, &file).unwrap().contains("30 apples"));
    import_into(&*storage, &file).unwrap();
    play();
    assert_eq!(storage.saved().scores.harvest.apples(), 34);
    undo_import(&*storage, NOW_MS, &mut Vec::new()).unwrap();
    assert_eq!(storage.saved().scores.harvest.apples(), 4);
}

#[test]
fn the_harvest_stops_growing_once_every_prize_is_earned() {
    let mut file = Export::default();
    for game in 0..200 {
        file.scores.note_apples(game, 50);
    }
    let full = file.to_text();
    file.scores.note_apples(200, u32::MAX);
    assert_eq!(file.scores.harvest.apples(), Harvest::ENOUGH);
    assert_eq!(file.to_text(), full);
}

#[test]
fn a_prize_arrives_with_one_fanfare_and_leaves_the_focus_on_play_again() {
    let prize = items()[0];
    let mut rig = on_the_brink();
    rig.until_result()
        .shows_just(&format!("New: {}!", prize.name()));
    assert_eq!(rig.focused(), "Play again");
    assert_eq!(sounds(&mut rig), ["prize"]);
    assert!(!rig.get::<Awake>().is_needed());
    assert_fits_everywhere(&mut rig);
    assert_eq!(sounds(rig.resize(360.0, 640.0)), [""; 0]);

    assert_eq!(rig.tap("Wear it").lacks("Wear it").focused(), "Play again");
    let looks = &rig.get::<Settings>().looks;
    assert!([&looks.skin, &looks.hat].contains(&&prize.id));
}

#[test]
fn one_press_up_reaches_wear_it_and_a_prize_that_was_seen_does_not_return() {
    let mut rig = on_the_brink();
    assert_eq!(rig.until_result().key(ArrowUp).focused(), "Wear it");
    rig.steps(20).choose(&["Play again"]).key(Enter);
    rig.until_result().lacks("Wear it");
    assert_eq!(rig.get::<Settings>().looks, Settings::default().looks);
}

#[test]
fn a_prize_waits_for_a_player_who_skips_the_result_or_leaves() {
    let mut rig = on_the_brink();
    rig.until("the crash", |rig| rig.phase() == Phase::Over);
    rig.keys(&[Enter, Enter]).until_result().shows("Wear it");

    let mut rig = on_the_brink();
    rig.key(KeyP).choose(&["Main menu"]);
    assert_fits_everywhere(rig.says_of("My snake", "New"));
    assert_eq!(rig.choose(&["My snake"]).menu(), Menu::Looks);
    assert!(rig.focused().starts_with(&items()[0].name()));
}

#[test]
fn stars_sound_one_by_one_and_their_prizes_follow_each_other() {
    let mut rig = Rig::game("level=garden seed=1");
    win(&mut rig).shows_just("New: Tiger!");
    assert_eq!(sounds(&mut rig), ["star", "star", "star", "prize"]);
    rig.choose(&["Wear it"]).shows_just("New: Cap!");
    assert_eq!(sounds(&mut rig), ["prize"]);
    rig.choose(&["Wear it"]).lacks("Wear it");
    let looks = &rig.get::<Settings>().looks;
    assert_eq!([&looks.skin, &looks.hat], ["tiger", "hat-cap"]);
}

#[test]
fn a_prize_fits_in_every_language() {
    let mut misfits = Misfits::default();
    for language in &LANGUAGES[1..] {
        speak(language.tag);
        let sizes = [vec2(320.0, 568.0), vec2(568.0, 320.0)];
        misfits.measure_in(&sizes, on_the_brink().until_result());
    }
    misfits.assert_none();
}

#[test]
fn a_medal_has_its_sound() {
    let mut rig = Rig::title();
    rig.choose(&["Daily"]).key(Enter);
    let (_, bronze) = medal_scores(NOW_MS / DAY_MS)[0];
    let mut scores = rig.world().query::<&mut Score>();
    scores.single_mut(rig.world()).unwrap().points = bronze;
    assert_eq!(sounds(rig.until_result()), ["medal", "prize"]);
}

#[test]
fn a_round_in_the_arena_counts_the_players_fruit_across_their_crashes() {
    let mut rig = Rig::game("size=20x20 rivals=2 respawn remains time-limit=120 apples=40 seed=1");
    rig.key(Enter).until_result();
    let mut scores = rig.world().query::<(&Snake, &Score)>();
    let mut scores = scores.iter(rig.app.world());
    let (_, own) = scores.find(|(snake, _)| snake.index == 0).unwrap();
    // The points are the greatest length, which one life with so many apples would have passed.
    assert!(own.apples >= own.points, "{own:?}");
    assert_eq!(apples(&rig), own.apples);
}
