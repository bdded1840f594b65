//! Stored replays, which every later release must still play to the same end.

use std::fs;
use std::sync::Arc;

use snake::internal::game::optional::Hesitation;
use snake::internal::game::{Move, Occupant};
use snake::internal::replay::{Playback, Replay};
use snake::internal::rules::Direction;
use snake::internal::rules::options::OPTIONAL_RULES;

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
    let (mut portal, mut bonus, mut grace) = (false, false, false);
    for (path, replay) in golden_replays() {
        let mut playback = Playback::new(replay.clone());
        while playback.advance() {
            let world = &mut playback.game.world;
            for (made, hesitation) in world.query::<(&Move, Option<&Hesitation>)>().iter(world) {
                let beside = Direction::ALL.map(|way| replay.rules.board.adjacent(made.from, way));
                portal |= made.to.is_some_and(|to| !beside.contains(&to));
                bonus |= matches!(made.met, Some(Occupant::Bonus(_)));
                grace |= hesitation.is_some_and(|hesitation| hesitation.0.is_some());
            }
        }
        if let Err(mismatch) = playback.verify() {
            panic!("{path}: {mismatch}");
        }
    }
    assert_eq!((portal, bonus, grace), (true, true, true));
}

#[test]
fn golden_replays_cover_every_optional_rule_and_versus() {
    let keys: Vec<String> = golden_replays()
        .iter()
        .map(|(_, replay)| replay.rules.key())
        .collect();
    for name in OPTIONAL_RULES
        .map(|spec| spec.name)
        .into_iter()
        .chain(["snakes"])
    {
        assert!(
            keys.iter().any(|key| key.contains(&format!(" {name}="))),
            "no golden replay has {name}"
        );
    }
}

#[test]
fn a_pinned_link_verifies() {
    let replay = Replay::from_link(LINK).unwrap();
    assert_eq!(replay.claim.scores, [3]);
    Playback::new(Arc::new(replay)).verify().unwrap();
}
