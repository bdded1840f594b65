//! Winning levels, and what that earns.

use bevy::prelude::KeyCode::*;
use snake::internal::game::Snapshot;
use snake::internal::pilot;
use snake::internal::rules::{Rules, Steerer};
use snake::internal::setup::catalogue::CAMPAIGN;
use snake::internal::simulation::Simulation;
use snake::internal::store::Records;
use snake::internal::words::rules::rules_label;

use snake::internal::environment::Request;

use super::rig::Rig;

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
    win(&mut rig)
        .shows("Campaign complete!")
        .lacks("Next level");
}

#[test]
fn a_level_of_the_second_campaign_teaches_its_mode_and_is_ticked_when_won_gently() {
    let mut rig = Rig::title();
    rig.choose(&["Set-up", "Gentle", "Back", "Levels", "Gatehouse"])
        .shows("Take the key");
    win(&mut rig).choose(&["Next level"]);
    assert!(rig.get::<Records>().levels_won.contains("gatehouse"));
    assert_eq!(
        rules_label(rig.get::<Rules>()),
        "Looking Glass, 250 ms, target 12, grace, mirror"
    );
}

#[test]
fn a_race_that_completes_the_campaign_says_so_first() {
    let mut friend = Rig::game(&format!("level={}", CAMPAIGN[0].id));
    let requests = win(&mut friend)
        .choose(&["More", "Copy link"])
        .take::<Request>();
    let [Request::Copy(link)] = &requests[..] else {
        panic!("{requests:?}")
    };
    let mut rig = Rig::title();
    let others = CAMPAIGN[1..].iter().map(|entry| entry.id.to_owned());
    rig.world().resource_mut::<Records>().levels_won = others.collect();
    win(rig.open("link", link).choose(&["Race"]))
        .shows("Campaign complete!")
        .shows("Level with your friend");
}
