//! Winning levels, and what that earns.

use bevy::prelude::KeyCode::*;
use snake::internal::game::{Outcome, Progress, Snapshot};
use snake::internal::hud::Readout;
use snake::internal::opening::Opening;
use snake::internal::pilot::{self, Par};
use snake::internal::play::campaign::StarGauge;
use snake::internal::rules::{Rules, Steerer};
use snake::internal::setup::catalogue::CAMPAIGN;
use snake::internal::simulation::Simulation;
use snake::internal::store::Records;
use snake::internal::words::rules::rules_label;

use snake::internal::environment::Request;

use super::rig::{Rig, opening};

/// The autopilot's turns are pressed on the keyboard, as a person's would be.
pub fn win(rig: &mut Rig) -> &mut Rig {
    let mut guide = Simulation::new(pilot::plugin);
    let mut rules = rig.get::<Rules>().clone();
    rules.steerers[0] = Steerer::Autopilot;
    guide.start(rules, rig.state().seed.parse().unwrap());
    while guide.progress().can_step() {
        let step = guide.progress().step_time;
        guide.step();
        let heading = Snapshot::of(&mut guide.world).snakes[0].heading;
        let keys = [
            ("up", ArrowUp),
            ("down", ArrowDown),
            ("left", ArrowLeft),
            ("right", ArrowRight),
        ];
        rig.queue_keys(&[keys.iter().find(|(name, _)| *name == heading).unwrap().1])
            .frame_of(step);
    }
    rig.until_result()
}

#[test]
fn winning_a_campaign_level_leads_to_the_next() {
    let mut rig = Rig::title();
    win(rig.choose(&["Levels", &CAMPAIGN[0].level.name]))
        .shows("You win!")
        .choose(&["Next level"]);
    assert_eq!(rig.get::<Rules>().level(), Some(&*CAMPAIGN[1].level));
    assert!(rig.get::<Records>().levels_won.contains(CAMPAIGN[0].id));
    assert_eq!(
        rig.key(Escape).choose(&["Levels"]).focused(),
        CAMPAIGN[1].level.name
    );
}

#[test]
fn a_won_level_can_be_played_again() {
    let mut rig = Rig::game("level=garden speed=slow");
    win(&mut rig).choose(&["Play again"]);
    assert_eq!(
        (rig.state().step, rig.get::<Rules>().level()),
        (0, Some(&*CAMPAIGN[0].level))
    );
    assert!(rig.get::<Records>().levels_won.contains("garden"));
}

#[test]
fn options_that_ease_a_level_earn_no_tick() {
    for easing in ["target=1", "grace", "apples=20", "step-ms=1000", "length=1"] {
        let mut rig = Rig::game(&format!("level=garden {easing}"));
        win(&mut rig).shows("You win!").lacks("Next level");
        assert!(rig.get::<Records>().levels_won.is_empty(), "{easing}");
    }
}

#[test]
fn the_campaign_is_complete_only_when_every_level_is_won() {
    let mut rig = Rig::game(&format!("level={}", CAMPAIGN.last().unwrap().id));
    win(&mut rig)
        .shows("You win!")
        .shows("Target reached")
        .choose(&["Next level"]);
    assert_eq!(rig.get::<Rules>().level(), Some(&*CAMPAIGN[0].level));
    let others = CAMPAIGN[1..].iter().map(|entry| entry.id.to_owned());
    rig.world()
        .resource_mut::<Records>()
        .levels_won
        .extend(others);
    win(&mut rig).shows("Journey complete!").lacks("Next level");
}

#[test]
fn a_level_teaches_its_mode_and_is_ticked_when_won_gently() {
    let mut rig = Rig::title();
    rig.set_difficulty("Gentle")
        .choose(&["Levels", "Gatehouse"])
        .shows("Take the key");
    win(&mut rig).choose(&["Next level"]);
    assert!(rig.get::<Records>().levels_won.contains("gatehouse"));
    assert_eq!(
        rules_label(rig.get::<Rules>()),
        "Doorways, 250 ms, target 14, grace"
    );
}

#[test]
fn a_race_that_completes_the_campaign_says_so_first() {
    let mut friend = Rig::game(&format!("level={}", CAMPAIGN[0].id));
    let requests = win(&mut friend)
        .choose(&["Share", "Copy link"])
        .take::<Request>();
    let [Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };
    let mut rig = Rig::title();
    let others = CAMPAIGN[1..].iter().map(|entry| entry.id.to_owned());
    rig.world().resource_mut::<Records>().levels_won = others.collect();
    win(rig.open("link", link).choose(&["Race"]))
        .shows("Journey complete!")
        .shows("Level with your friend");
}

#[test]
fn from_the_map_a_level_has_the_same_apples_each_time() {
    let mut rig = Rig::title();
    let first = rig.choose(&["Levels", "Garden"]).state();
    let end = win(&mut rig).state();
    assert_eq!(rig.choose(&["Play again"]).state(), first);
    assert_eq!(win(&mut rig).state(), end);
    let next = rig.choose(&["Next level"]).state();
    rig.key(Escape).choose(&["Levels", &CAMPAIGN[1].level.name]);
    assert_eq!(rig.state(), next);

    let mut by_link = Rig::game("level=garden");
    let seed = by_link.state().seed;
    assert_ne!(by_link.keys(&[Enter, Escape, KeyR]).state().seed, seed);
}

/// The par is then a route that exists, and no estimate.
#[test]
fn the_autopilot_wins_the_very_game_that_each_stop_starts() {
    let mut rig = Rig::title();
    let seed = rig.choose(&["Levels", "Garden"]).state().seed;
    let mut game = Simulation::new(pilot::plugin);
    for entry in CAMPAIGN.iter() {
        let Opening::Game(rules) = opening(&format!("level={} autopilot", entry.id)) else {
            panic!("{} is no game", entry.id)
        };
        game.start(*rules, seed.parse().unwrap());
        while game.progress().can_step() && game.progress().step < 3000 {
            game.step();
        }
        assert_eq!(game.progress().outcome, Outcome::Won(0), "{}", entry.id);
    }
}

#[test]
fn a_level_shows_only_its_goal_and_three_stars_that_drain() {
    let mut rig = Rig::game("level=lily-pond seed=1");
    let par = Par::of(rig.get::<Rules>(), 1);
    let heights = |rig: &mut Rig| {
        let mut gauges = rig.laid_out().all::<StarGauge>();
        gauges.sort_by_key(|(_, gauge)| gauge.0);
        let gauges = Vec::from_iter(gauges.iter().map(|(gauge, _)| *gauge));
        Vec::from_iter(gauges.iter().map(|gauge| rig.area(*gauge).height()))
    };
    let full = heights(&mut rig)[0];
    assert_eq!(heights(&mut rig), [full; 3]);
    assert_eq!(rig.shows_just("0/25").all::<Readout>().len(), 1);

    let heights_at = |rig: &mut Rig, step| {
        rig.world().resource_mut::<Progress>().step = step;
        heights(rig)
    };
    let at_par = heights_at(&mut rig, par.three_stars);
    assert!(at_par[1] == full && 0.0 < at_par[2] && at_par[2] < full / 2.0);
    assert_eq!(heights_at(&mut rig, par.three_stars + 1)[2], 0.0);
    assert_eq!(heights_at(&mut rig, par.two_stars + 1), [full, 0.0, 0.0]);
}
