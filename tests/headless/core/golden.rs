//! Stored replays, which every later release must still play to the same end.

use std::fs;
use std::sync::Arc;

use snake::internal::game::Move;
use snake::internal::game::modes::RULES;
use snake::internal::game::modes::grace::Hesitation;
use snake::internal::replay::{Playback, Replay};
use snake::internal::rules::Direction;
use snake::internal::setup::resolve;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/replays");
const LINK: &str = "https://games.example/snake/#replay=eJwVjEEKwyAQRfdzirlAIeOEBFx36argAYwZirRqcAy0PX3N7n9472kJL8Emxzt8kUBFdosraPqJRZo-NEE_W1GL_sHembtxszcO6tljzYO5xFSeoF2OQdECPWW55WszM2isTcZh2GpoI74QrTNtEaTs8Af-LibK";

fn golden_replays() -> Vec<(String, Arc<Replay>)> {
    let paths = fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|ending| ending == "replay"))
        .map(|path| {
            (
                path.display().to_string(),
                Arc::new(Replay::read(&fs::read(path).unwrap()).unwrap()),
            )
        })
        .collect()
}

#[test]
fn golden_replays_verify_and_pass_through_portals_bonuses_and_grace() {
    let (mut portal, mut bonus, mut grace, mut versus) = (false, false, false, false);
    for (path, replay) in golden_replays() {
        let mut playback = Playback::new(replay.clone());
        versus |= replay.rules.is_versus();
        while playback.advance() {
            let world = &mut playback.game.world;
            for (made, hesitation) in world.query::<(&Move, Option<&Hesitation>)>().iter(world) {
                let beside = Direction::ALL.map(|way| replay.rules.board.adjacent(made.from, way));
                portal |= made.to.is_some_and(|to| !beside.contains(&to));
                bonus |= made.ate && !made.ate_apple;
                grace |= hesitation.is_some_and(|hesitation| hesitation.0.is_some());
            }
        }
        if let Err(mismatch) = playback.verify() {
            panic!("{path}: {mismatch}");
        }
    }
    assert_eq!([portal, bonus, grace, versus], [true; 4]);
}

/// A rule has acted in a replay if the same turns come to something else without it.
#[test]
fn every_optional_rule_acts_in_a_golden_replay() {
    let replays = golden_replays();
    // That one only changes what is seen.
    for rule in RULES.iter().filter(|rule| rule.option.name != "darkness") {
        let needs_rule = |(_, replay): &(String, Arc<Replay>)| {
            if replay.rules.options.value(rule.option).is_none() {
                return false;
            }
            let mut without = Replay::clone(replay);
            let mut setup = without.rules.setup.clone();
            setup.options.set_value(rule.option, None);
            without.rules = resolve(&setup).unwrap();
            Playback::new(Arc::new(without)).verify().is_err()
        };
        assert!(
            replays.iter().any(needs_rule),
            "{} changes no golden replay",
            rule.option.name
        );
    }
}

#[test]
fn a_pinned_link_verifies() {
    let replay = Replay::from_link(LINK).unwrap();
    assert_eq!(replay.claim.scores, [3]);
    Playback::new(Arc::new(replay)).verify().unwrap();
}
