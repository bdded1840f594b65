//! What it takes to earn a level's stars and a day's medals.

use snake::internal::game::Outcome;
use snake::internal::pilot::{self, Par};
use snake::internal::rules::{Rules, Steerer};
use snake::internal::setup::catalogue::CAMPAIGN;
use snake::internal::setup::daily::{medal_scores, setup};
use snake::internal::setup::{resolve, with_built_in_level};
use snake::internal::simulation::Simulation;

use super::picture::{self, Table, options};

fn rules(words: &str) -> Rules {
    resolve(&with_built_in_level(options(words)).unwrap()).unwrap()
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

#[test]
fn the_shortest_way_earns_three_stars_and_each_detour_one_fewer() {
    let map = "
        ............
        >.........*.
        ............
        ............";
    let rules = picture::resolve("length=1 target=1", Some(map)).unwrap();
    let par = Par::of(&rules, 1);
    for (moves, stars) in [
        ("..........", 3),
        ("DR.........U", 2),
        ("D.R.........U.", 1),
    ] {
        let mut table = Table::new(rules.clone(), 1);
        assert_eq!(table.play(moves).outcome(), Outcome::Won(0), "{moves}");
        assert_eq!(par.stars(table.game.progress().step), stars, "{moves}");
    }
}

/// The tests' own player shares no code with the autopilot, whose steps the par is made from.
#[test]
fn a_player_who_goes_straight_for_each_apple_earns_three_stars_in_the_first_level() {
    let rules = rules("level=garden");
    let mut three_stars = 0;
    for seed in 0..10 {
        let mut table = Table::new(rules.clone(), seed);
        while table.game.progress().can_step() {
            let turns = table.hungry_turns();
            table.step_with(&turns);
        }
        let stars = Par::of(&rules, seed).stars(table.game.progress().step);
        three_stars += u32::from(table.outcome() == Outcome::Won(0) && stars == 3);
    }
    assert!(three_stars >= 5, "{three_stars} of 10");
}

#[test]
fn every_level_can_be_won_gently_and_the_easy_rival_seldom_earns_three_stars() {
    let mut easy_games = 0;
    let mut easy_three_stars = 0;
    for entry in CAMPAIGN.iter() {
        let gentle = rules(&format!("level={} step-ms=250 grace autopilot", entry.id));
        let is_won = |seed| steps_to_win(&gentle, seed).is_some();
        assert!((0..5).any(is_won), "{}", entry.id);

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
fn a_slow_win_earns_fewer_stars() {
    let par = Par {
        three_stars: 60,
        two_stars: 80,
    };
    assert_eq!([60, 61, 80, 81].map(|steps| par.stars(steps)), [3, 2, 2, 1]);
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
