//! Stars for levels, and medals for the daily challenge.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use snake::internal::environment::Request;
use snake::internal::game::Outcome;
use snake::internal::pilot::{self, Par};
use snake::internal::play::Opening;
use snake::internal::rules::{Rules, Steerer};
use snake::internal::setup::catalogue::campaigns;
use snake::internal::setup::daily::{DAY_MS, medal_scores, setup};
use snake::internal::setup::resolve;
use snake::internal::simulation::Simulation;
use snake::internal::store::{Export, ImportRequest, Records, import, undo_import};
use snake::internal::view::{Palette, Role};
use snake::internal::words::time::date;

use super::campaign::win;
use super::exports::add_run;
use super::fit::assert_fits_everywhere;
use super::rig::{NOW_MS, Rig, opening};
use super::storage::Memory;

fn rules(words: &str) -> Rules {
    let Opening::Game(rules) = opening(words) else {
        unreachable!()
    };
    *rules
}

/// The steps in which a pilot wins, if it does.
fn steps_to_win(rules: &Rules, seed: u64) -> Option<u32> {
    let mut game = Simulation::new(pilot::plugin);
    game.start(rules.clone(), seed);
    while game.progress().can_step() && game.progress().step < 3000 {
        game.step();
    }
    (game.progress().outcome == Outcome::Won(0)).then_some(game.progress().step)
}

fn stars_of(rig: &Rig, level: &str) -> Option<u8> {
    rig.get::<Records>().stars().get(level).copied()
}

#[test]
fn three_stars_can_be_earned_in_every_level_and_the_easy_rival_seldom_earns_them() {
    let mut easy_games = 0;
    let mut easy_three_stars = 0;
    for entry in campaigns().into_iter().flat_map(|(_, levels)| levels) {
        let gentle = format!("level={} step-ms=250 grace", entry.id);
        let piloted = rules(&format!("{gentle} autopilot"));
        let (seed, steps) = (0..5)
            .find_map(|seed| Some((seed, steps_to_win(&piloted, seed)?)))
            .unwrap();
        assert_eq!(
            Par::of(&rules(&gentle), seed).stars(steps),
            3,
            "{}",
            entry.id
        );

        let easy = rules(&format!(
            "level={} players=0 rivals=1 rival-skill=easy",
            entry.id
        ));
        for seed in 0..3 {
            easy_games += 1;
            if let Some(steps) = steps_to_win(&easy, seed)
                && Par::of(&easy, seed).stars(steps) == 3
            {
                easy_three_stars += 1;
            }
        }
    }
    assert!(
        5 * easy_three_stars < easy_games,
        "{easy_three_stars} of {easy_games}"
    );
}

#[test]
fn the_par_is_shown_before_and_during_a_run_and_its_stars_afterwards() {
    let mut rig = Rig::game("level=garden seed=1");
    let Par {
        three_stars,
        two_stars,
    } = Par::of(rig.get::<Rules>(), 1);
    assert!(three_stars < two_stars);
    rig.shows(&format!("3 stars in {three_stars} steps, 2 in {two_stars}"))
        .shows_just(&format!("0/{three_stars}"));
    assert_fits_everywhere(&mut rig);
    win(&mut rig)
        .shows("3 stars for")
        .shows("New in Set-up > My snake: Tiger, Cap");
    assert_fits_everywhere(&mut rig);
    assert_eq!(
        rig.choose(&["Levels"]).shows("3 of 48 stars").focused(),
        "Garden: 3 stars"
    );
    rig.choose(&["Back"]).shows_just("3 stars");
}

#[test]
fn a_slow_win_earns_fewer_stars() {
    let par = Par {
        three_stars: 60,
        two_stars: 80,
    };
    assert_eq!([60, 61, 80, 81].map(|steps| par.stars(steps)), [3, 2, 2, 1]);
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
    rig.steps(4);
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
fn later_levels_have_other_floors_and_walls() {
    let colours = |level: &str| {
        let rig = Rig::game(&format!("level={level}"));
        [Role::Floor, Role::Wall].map(|role| rig.get::<Palette>().colour(role))
    };
    let [first, fourth, fifth] = ["garden", "orchard", "cloister"].map(colours);
    assert_eq!(first, fourth);
    assert!(first[0] != fifth[0] && first[1] != fifth[1]);
}

#[test]
fn the_autopilot_can_earn_gold_on_nearly_every_day() {
    let mut golds = 0;
    for day in 20_835..20_865 {
        let mut rules = resolve(&setup(day)).unwrap();
        rules.steerers[0] = Steerer::Autopilot;
        let mut game = Simulation::new(pilot::plugin);
        game.start(rules.clone(), rules.seed().unwrap());
        let (_, gold) = medal_scores(day)[2];
        while game.progress().can_step()
            && game.progress().step < 5000
            && game.progress().apples_eaten < gold
        {
            game.step();
        }
        golds += u32::from(game.progress().apples_eaten >= gold);
    }
    assert!(golds >= 27, "{golds} of 30");
}

#[test]
fn the_dailys_medals_are_shown_beforehand_and_the_title_has_the_medal_and_the_streak() {
    let today = NOW_MS / DAY_MS;
    let [(_, bronze), (_, silver), (_, gold)] = medal_scores(today);
    let mut rig = Rig::title();
    rig.lacks("streak").choose(&["Levels", "Daily"]);
    rig.shows(&format!(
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
        .shows(&format!("Bronze takes {bronze} points."));
    let requests = rig.choose(&["Copy result"]).take::<Request>();
    let [Request::Copy(text)] = &requests[..] else {
        panic!("{requests:?}")
    };
    let lines = Vec::from_iter(text.lines());
    assert_eq!(
        [lines[0], lines[2]],
        ["🐍 Snake daily 2026-03-09", "🔥 2 days in a row"]
    );
    assert!(lines[3].starts_with("https://"), "{text}");

    rig.choose(&["Cancel", "Main menu"])
        .shows_just("Silver today · Daily streak: 2 days");
    assert_fits_everywhere(&mut rig);
}
