//! Racing a replay, and the daily challenge.

use bevy::color::Luminance;
use bevy::prelude::KeyCode::*;
use snake::internal::environment::{Environment, Request};
use snake::internal::replay::Replay;
use snake::internal::rules::Rules;
use snake::internal::settings::Settings;
use snake::internal::setup::{daily, resolve};
use snake::internal::states::Phase;
use snake::internal::store::Records;
use snake::internal::view::{Floor, Ghost, LANDS, Palette, Role, THEMES};

use crate::core::picture::Table;

use super::rig::{NOW_MS, Rig, TWO_APPLES};

#[test]
fn a_race_shows_the_lag_and_the_ghost_changes_nothing() {
    let mut racer = Rig::level(TWO_APPLES);
    racer
        .key(Enter)
        .until_result()
        .choose(&["Replay", "Race"])
        .shows("+0");
    let mut alone = Rig::level(TWO_APPLES);
    for rig in [&mut racer, &mut alone] {
        rig.keys(&[ArrowUp, ArrowRight]).steps(2);
    }
    assert_eq!(racer.shows("-2").state(), alone.state());
}

#[test]
fn a_race_against_an_old_replay_has_the_pieces_that_the_ghost_had() {
    let text = include_str!("../../fixtures/first-edition/mirror-keys.replay");
    let old = Replay::read(text.as_bytes()).unwrap();
    let ghosts_start = Table::new(old.rules.clone(), old.seed).state();
    let mended = resolve(&old.rules.setup).unwrap();
    assert_ne!(Table::new(mended, old.seed).state(), ghosts_start);

    let mut rig = Rig::title();
    rig.open("old.replay", text).choose(&["Race"]);
    assert_eq!(rig.state(), ghosts_start);
}

#[test]
fn the_daily_challenge_races_the_best_of_the_day_and_copies_a_result() {
    let mut rig = Rig::title();
    rig.choose(&["Daily"]);
    assert_eq!(rig.get::<Rules>().setup, daily::setup(NOW_MS / 86_400_000));
    assert!(!rig.world().contains_resource::<Ghost>());
    let requests = eat_one(&mut rig)
        .choose(&["Share", "Copy result"])
        .take::<Request>();
    let [Request::Copy(text)] = &requests[..] else {
        panic!("{requests:?}")
    };
    assert!(
        text.starts_with("🐍 Snake daily 2026-03-09\n") && text.contains("#replay="),
        "{text}"
    );
    rig.choose(&["Cancel", "Back", "Replay", "Race"])
        .key(ArrowUp)
        .until_result()
        .choose(&["Share"])
        .control("Copy result");
    assert!(
        rig.choose(&["Back", "Play again"])
            .world()
            .contains_resource::<Ghost>()
    );
}

/// Follows the tests' forager to the first apple, and then runs into something.
fn eat_one(rig: &mut Rig) -> &mut Rig {
    crash(reach_an_apple(rig))
}

fn reach_an_apple(rig: &mut Rig) -> &mut Rig {
    let mut guide = Table::new(
        rig.get::<Rules>().clone(),
        rig.state().seed.parse().unwrap(),
    );
    rig.queue_keys(&[Enter]);
    while guide.scores() == [0] {
        let (turns, step) = (guide.hungry_turns(), guide.game.progress().step_time);
        guide.step_with(&turns);
        rig.queue_keys(&[[ArrowUp, ArrowDown, ArrowLeft, ArrowRight][turns[0].unwrap() as usize]])
            .frame_of(step);
    }
    rig
}

/// Round a square, which a snake of five cannot do, and on.
fn crash(rig: &mut Rig) -> &mut Rig {
    for turn in [ArrowUp, ArrowRight, ArrowDown, ArrowLeft].repeat(2) {
        if rig.phase() == Phase::Playing {
            rig.key(turn).frame(130);
        }
    }
    rig.until_result()
}

#[test]
fn a_race_says_who_won_and_by_how_much() {
    let link = Rig::level(TWO_APPLES)
        .key(Enter)
        .until_result()
        .choose(&["Share", "Copy link"])
        .take::<Request>();
    let [Request::Copy(link)] = &link[..] else {
        panic!("{link:?}")
    };
    let mut rig = Rig::title();
    rig.open("link", link)
        .choose(&["Race"])
        .key(Enter)
        .key(ArrowUp)
        .until_result();
    rig.shows("A friend wins")
        .shows("Behind your friend by 1 point")
        .shows_just("-1")
        .lacks("New best");
    rig.keys(&[Enter, Enter])
        .until_result()
        .shows("A tie")
        .lacks("New best");
}

#[test]
fn yesterdays_daily_stays_with_its_day_says_that_a_new_one_is_out_and_offers_its_best() {
    let mut rig = Rig::title();
    eat_one(
        rig.choose(&["Daily"])
            .prompts("Daily challenge of 2026-03-09"),
    );
    rig.world().resource_mut::<Environment>().frozen_clock_ms = Some(NOW_MS + 86_400_000);
    rig.choose(&["Replay"])
        .shows("Daily 2026-03-09")
        .choose(&["Race"])
        .prompts("A new challenge is out");
    let best = rig
        .key(Enter)
        .until_result()
        .shows("A new challenge is out")
        .choose(&["Share", "Copy best"])
        .take::<Request>();
    assert!(
        matches!(&best[..], [Request::Copy(text)] if text.starts_with("🐍 Snake daily 2026-03-09\n🍎 1 point")),
        "{best:?}"
    );
    assert_eq!(
        Vec::from_iter(rig.get::<Records>().tables.keys()),
        ["daily 2026-03-09"]
    );
    rig.choose(&["Cancel", "Back", "Today's"])
        .prompts("Daily challenge of 2026-03-10");
}

#[test]
fn a_run_with_no_points_is_no_ghost() {
    let mut rig = Rig::title();
    rig.choose(&["Daily"])
        .key(Enter)
        .until_result()
        .shows_just("Score 0")
        .key(Enter);
    assert!(!rig.world().contains_resource::<Ghost>());
}

#[test]
fn the_ghost_stands_out_three_to_one_on_every_floor() {
    for (theme, preset) in THEMES
        .iter()
        .flat_map(|theme| ["classic", "arcade"].map(|preset| (theme, preset)))
    {
        let mut rig = Rig::game(&format!("preset={preset}"));
        rig.world()
            .resource_mut::<Settings>()
            .theme
            .clone_from(&theme.id);
        let palette = rig.frame(0).get::<Palette>();
        let floors = if palette.floor == Floor::Chequer {
            &[Role::Floor, Role::FloorAlt][..]
        } else {
            &[Role::Floor]
        };
        for (land, floor) in
            (0..LANDS.len()).flat_map(|land| floors.iter().map(move |floor| (land, floor)))
        {
            let palette = palette.in_land(land);
            let [ghost, floor] =
                [Role::Ghost, *floor].map(|role| palette.colour(role).luminance() + 0.05);
            assert!(
                ghost.max(floor) / ghost.min(floor) >= 3.0,
                "{} in {preset}",
                theme.id
            );
        }
    }
}

#[test]
fn the_days_first_run_does_not_race_its_own_first_half() {
    let mut rig = Rig::title();
    reach_an_apple(rig.choose(&["Daily"]))
        .key(KeyP)
        .choose(&["Main menu", "Continue"])
        .until("the run", |rig| rig.phase() == Phase::Ready)
        .shows("to go on");
    assert!(!rig.world().contains_resource::<Ghost>());
    rig.key(Enter).until_result().shows("New best");
}

#[test]
fn a_dailys_table_plays_that_daily_and_leaves_the_set_up_alone() {
    let mut rig = Rig::title();
    rig.choose(&["Daily"]).key(Enter).until_result();
    rig.world().resource_mut::<Environment>().frozen_clock_ms = Some(NOW_MS + 3 * 86_400_000);
    rig.choose(&[
        "Main menu",
        "Scores",
        "Daily challenges",
        "Daily 2026-03-09",
    ])
    .choose(&["Play these rules"]);
    assert_eq!(rig.get::<Rules>().setup, daily::setup(NOW_MS / 86_400_000));
    rig.key(Enter).until_result();
    let tables = &rig.get::<Records>().tables;
    assert_eq!(tables.len(), 1);
    assert_eq!(tables["daily 2026-03-09"].attempts(), 2);
    assert_eq!(rig.get::<Settings>().setup, None);
}
