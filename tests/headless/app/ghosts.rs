//! Racing a replay, and the daily challenge.

use bevy::prelude::KeyCode::*;
use snake::internal::host::Request;
use snake::internal::rules::Rules;
use snake::internal::setup::daily;
use snake::internal::view::Ghost;

use super::rig::{NOW_MS, Rig, TWO_APPLES};

#[test]
fn a_race_shows_the_lag_and_the_ghost_changes_nothing() {
    let mut racer = Rig::level(TWO_APPLES);
    racer
        .key(Enter)
        .until_result()
        .choose(&["Race"])
        .shows("+0");
    let mut alone = Rig::level(TWO_APPLES);
    for rig in [&mut racer, &mut alone] {
        rig.keys(&[ArrowUp, ArrowRight]).steps(2);
    }
    assert_eq!(racer.shows("-2").state(), alone.state());
}

#[test]
fn the_daily_challenge_races_the_best_of_the_day_and_copies_a_result() {
    let mut rig = Rig::title();
    rig.choose(&["Daily"]);
    assert_eq!(rig.get::<Rules>().setup, daily::setup(NOW_MS / 86_400_000));
    assert!(!rig.world().contains_resource::<Ghost>());
    let requests = rig
        .key(Enter)
        .until_result()
        .choose(&["Copy result"])
        .take::<Request>();
    let [Request::Copy(text)] = &requests[..] else {
        panic!("{requests:?}")
    };
    assert!(
        text.starts_with("Snake daily 2026-03-09: ") && text.contains("#replay="),
        "{text}"
    );
    rig.choose(&["Watch", "Race"])
        .key(ArrowUp)
        .until_result()
        .control("Copy result");
    assert!(
        rig.choose(&["Play again"])
            .world()
            .contains_resource::<Ghost>()
    );
}
