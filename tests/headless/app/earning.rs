//! Stars for levels, and medals for the daily challenge.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use snake::internal::environment::Request;
use snake::internal::game::Score;
use snake::internal::pilot::Par;
use snake::internal::rules::Rules;
use snake::internal::setup::daily::{DAY_MS, medal_scores};
use snake::internal::store::{Export, ImportRequest, Records, import, undo_import};
use snake::internal::ui::Icon;
use snake::internal::words::time::date;

use super::campaign::win;
use super::exports::add_run;
use super::fit::assert_fits_everywhere;
use super::rig::{NOW_MS, Rig, opening};
use super::storage::Memory;

fn stars_of(rig: &Rig, level: &str) -> Option<u8> {
    rig.get::<Records>().stars().get(level).copied()
}

#[test]
fn the_par_is_shown_before_and_during_a_run_and_its_stars_afterwards() {
    let mut rig = Rig::game("level=garden seed=1");
    let Par {
        three_stars,
        two_stars,
    } = Par::of(rig.get::<Rules>(), 1);
    assert!(three_stars < two_stars);
    rig.prompts(&format!("3 stars in {three_stars} steps, 2 in {two_stars}"))
        .shows_just("0/8");
    assert_fits_everywhere(&mut rig);
    win(&mut rig).shows("3 stars for");
    assert_fits_everywhere(&mut rig);
    assert_eq!(
        rig.choose(&["Levels"]).shows("3/21").focused(),
        "Garden: 3 stars"
    );
    rig.choose(&["Back"])
        .shows_just("3")
        .says_of("Levels", "3 stars");
}

#[test]
fn a_tick_is_one_star_or_what_its_stored_replay_earns() {
    let storage = Arc::new(Memory::default());
    win(&mut Rig::new(
        opening("level=garden seed=1"),
        storage.clone(),
    ))
    .quit();
    let mut old = storage.saved();
    old.scores.win_level("orchard");
    for table in old.scores.tables.values_mut() {
        table.stars = None;
    }
    let mut rig = Rig::title();
    rig.app.insert_resource(old.scores);
    assert_eq!(stars_of(&rig, "garden"), Some(1));
    rig.until("the replay's stars", |rig| {
        stars_of(rig, "garden") != Some(1)
    });
    assert_eq!(
        (stars_of(&rig, "garden"), stars_of(&rig, "orchard")),
        (Some(3), Some(1))
    );
}

#[test]
fn stars_come_with_an_import_and_go_with_its_undoing() {
    let theirs = Arc::new(Memory::default());
    win(&mut Rig::new(
        opening("level=garden seed=1"),
        theirs.clone(),
    ))
    .quit();
    let file = Export::read(theirs.saved().into_file().unwrap().as_bytes()).unwrap();
    let own = Memory::default();
    import(
        &own,
        ImportRequest {
            file,
            with_settings: false,
            now_ms: NOW_MS,
        },
    )
    .unwrap();
    assert_eq!(own.saved().scores.stars()["garden"], 3);
    undo_import(&own, NOW_MS, &mut Vec::new()).unwrap();
    assert!(own.saved().scores.stars().is_empty());
}

#[test]
fn the_goal_after_a_daily_is_the_first_medal_that_is_not_won_yet() {
    let [(_, bronze), (_, silver), (_, gold)] = medal_scores(NOW_MS / DAY_MS);
    let mut rig = Rig::title();
    rig.choose(&["Daily"]).key(Enter).until_result();
    rig.shows(&format!("Bronze takes {bronze} points."));
    let key = format!("daily {}", date(NOW_MS));
    let try_again_with_best = |rig: &mut Rig, best: u32| {
        let mut records = rig.world().resource_mut::<Records>();
        add_run(&mut records, &key, best, best.into());
        rig.keys(&[Enter, Enter]).until_result();
    };
    try_again_with_best(&mut rig, bronze);
    rig.shows(&format!("Silver takes {silver} points."));
    try_again_with_best(&mut rig, gold);
    rig.lacks(" takes ");
}

#[test]
fn the_dailys_medals_are_shown_beforehand_and_the_title_has_the_medal_and_the_streak() {
    let today = NOW_MS / DAY_MS;
    let [(_, bronze), (_, silver), (_, gold)] = medal_scores(today);
    let mut rig = Rig::title();
    rig.shows_just("New").choose(&["Daily"]);
    rig.prompts(&format!(
        "Bronze at {bronze} · Silver at {silver} · Gold at {gold}"
    ));
    assert_fits_everywhere(&mut rig);

    let mut records = rig.world().resource_mut::<Records>();
    add_run(
        &mut records,
        &format!("daily {}", date(NOW_MS - DAY_MS)),
        1,
        NOW_MS - DAY_MS,
    );
    add_run(
        &mut records,
        &format!("daily {}", date(NOW_MS)),
        silver,
        NOW_MS - 1000,
    );
    rig.key(Enter)
        .until_result()
        .shows(&format!("Gold takes {gold} points."));
    let requests = rig.choose(&["Share", "Copy result"]).take::<Request>();
    let [Request::Copy(text)] = &requests[..] else {
        panic!("{requests:?}")
    };
    let lines = Vec::from_iter(text.lines());
    assert_eq!(
        [lines[0], lines[2]],
        ["🐍 Snake daily 2026-03-09", "🔥 2 days in a row"]
    );
    assert!(lines[3].starts_with("https://"), "{text}");

    rig.choose(&["Cancel", "Back", "Main menu"]).says_of(
        "Daily",
        "Daily: Silver today · 1 medal in the last week · Daily streak: 2 days",
    );
    let mut week = Vec::new();
    for part in rig.descendants(rig.control("Daily")) {
        week.extend(rig.world().get::<Icon>(part).map(|icon| icon.0.name));
    }
    assert_eq!(week[1..6], ["day-missed"; 5]);
    assert_eq!(week[6..], ["day-played", "medal-silver"]);
    assert_fits_everywhere(&mut rig);
}

#[test]
fn the_daily_shows_the_next_medal_as_the_score_rises() {
    let [(_, bronze), (_, silver), (_, gold)] = medal_scores(NOW_MS / DAY_MS);
    let mut rig = Rig::title();
    rig.choose(&["Daily"]);
    for (points, picture, needed) in [
        (bronze - 1, "medal-bronze", bronze),
        (bronze, "medal-silver", silver),
        (gold + 1, "medal-gold", gold),
    ] {
        let mut scores = rig.world().query::<&mut Score>();
        scores.single_mut(rig.world()).unwrap().points = points;
        rig.frame(0).shows_just(&needed.to_string());
        let icons = rig.all::<Icon>();
        assert!(icons.iter().any(|(_, icon)| icon.0.name == picture));
    }
}
