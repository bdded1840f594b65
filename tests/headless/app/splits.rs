//! Speedruns, splits and instant restart.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use snake::internal::game::Splits;
use snake::internal::game::modes::target::TARGET;
use snake::internal::pilot;
use snake::internal::replay::{Replay, record};
use snake::internal::rules::Rules;
use snake::internal::settings::Settings;
use snake::internal::setup::parse_options;
use snake::internal::simulation::Simulation;
use snake::internal::states::Phase;
use snake::internal::store::{Records, Run, Storage, TableId};
use snake::internal::ui::{MenuRoot, NO_BREAK_SPACE};

use super::fit::assert_fits_everywhere;
use super::rig::{Rig, SMALL};
use super::storage::Memory;
use crate::core::picture::rules;

/// Going straight eats an apple a step from the second on, and wins with the last.
fn orchard(apples: usize) -> String {
    let floor = ".".repeat(apples + 4);
    format!(
        "step-ms: 100\nseed: 1\ntarget: {apples}\nlength: 1\napple-every: 1000\n{floor}\n{floor}\n>.{}..\n{floor}",
        "*".repeat(apples)
    )
}

fn with_timer(mut rig: Rig) -> Rig {
    rig.world().resource_mut::<Settings>().timer = true;
    rig
}

#[test]
fn a_split_shows_against_the_best_as_it_is_passed_and_in_the_result() {
    let mut rig = with_timer(Rig::level(&orchard(26)));
    rig.laid_out()
        .shows_just("#1")
        .key(Enter)
        .until_result()
        .shows_just("25 apples")
        .shows_just("0:02.60")
        .shows_just("You win! New best!")
        .shows_just("0:02.70");
    rig.choose(&["Play again"])
        .laid_out()
        .shows_just("#2")
        .keys(&[ArrowUp, ArrowRight, ArrowDown])
        .steps(2)
        .key(ArrowRight);
    rig.until("the split", |rig| rig.state().snakes[0].score == 25)
        .laid_out()
        .shows_just("+0.20");
    rig.until_result()
        .shows_just("0:02.80")
        .shows("Target reached · Score 26")
        .lacks("New best");
    rig.choose(&[
        "Main menu",
        "Scores",
        "level",
        "Best runs",
        "Recent runs",
        "25 apples",
    ])
    .shows("26 points in 0:02.70");
}

#[test]
fn the_restart_key_works_in_mid_run_only_with_timer() {
    assert_eq!(
        Rig::game(SMALL).key(Enter).steps(1).key(KeyR).phase(),
        Phase::Playing
    );
    let mut rig = with_timer(Rig::game(SMALL));
    assert_eq!(
        rig.key(Enter)
            .steps(1)
            .key(KeyR)
            .laid_out()
            .shows_just("#2")
            .state()
            .step,
        0
    );
    assert_eq!(
        rig.key(Enter).steps(1).keys(&[KeyR, ArrowUp]).head(),
        [5, 4]
    );
}

#[test]
fn one_tile_makes_a_speedrun_of_25_50_100_or_all_apples() {
    let mut rig = Rig::title();
    for (value, target) in [
        ("25", Some(25)),
        ("50", Some(50)),
        ("100", Some(100)),
        ("All", None),
        ("Off", None),
    ] {
        let tile = rig.choose(&["Set-up", "Speedrun"]).focused();
        assert_eq!(tile, format!("Speedrun: {value}"));
        let rules = rig.choose(&["Play"]).laid_out().get::<Rules>();
        assert_eq!(rules.options.get(&TARGET), target);
        assert_eq!(rig.texts().contains(&"0:00.00".into()), value != "Off");
        rig.key(Escape).choose(&["Main menu"]);
    }
    rig.choose(&["Set-up", "More"]).lacks("Win at");
}

#[test]
fn a_stored_timer_or_target_shows_on_the_tile_and_a_small_board_has_no_100() {
    let mut rig = with_timer(Rig::title());
    rig.choose(&["Set-up"]).focus_on("Speedrun");
    assert_eq!(rig.focused(), "Speedrun: All");
    let small = parse_options([("size", "10x9"), ("target", "10")]).unwrap();
    rig.world().resource_mut::<Settings>().setup = Some(small);
    for value in ["10", "25", "50", "All", "Off"] {
        assert_eq!(rig.frame(0).focused(), format!("Speedrun: {value}"));
        rig.key(Enter);
    }
}

#[test]
fn a_speedrun_shows_the_time_to_beat() {
    let mut rig = with_timer(Rig::level(&orchard(25)));
    rig.key(Enter).until_result().choose(&["Play again"]);
    rig.laid_out().shows_just("0:02.60");
}

/// Where the text of the open menu stands that starts with these words.
fn place_of(rig: &mut Rig, words: &str) -> Rect {
    let root = rig.all::<MenuRoot>()[0].0;
    let mut waiting = vec![root];
    while let Some(node) = waiting.pop() {
        let entity = rig.app.world().entity(node);
        let text = entity.get::<Text>();
        if text.is_some_and(|text| text.replace(NO_BREAK_SPACE, " ").starts_with(words)) {
            return rig.area(node);
        }
        waiting.extend(entity.get::<Children>().into_iter().flatten());
    }
    panic!("{words:?} is not among {:?}", rig.texts());
}

#[test]
fn a_speedruns_result_leads_with_the_time_and_has_its_splits_in_a_column() {
    let mut crashed = with_timer(Rig::game("size=10x10 step-ms=100"));
    crashed.key(Enter).until_result().laid_out();
    let time = place_of(&mut crashed, "0:00.50");
    assert!(time.max.y <= place_of(&mut crashed, "You hit the edge").min.y);

    let mut rig = with_timer(Rig::level(&orchard(101)));
    rig.key(Enter).until_result().laid_out();
    let [time, cause, name, next_name, split, next_split] = [
        "0:10.20",
        "Target reached",
        "25 apples",
        "100 apples",
        "0:02.60",
        "0:10.10",
    ]
    .map(|words| place_of(&mut rig, words));
    assert!(time.max.y <= cause.min.y && time.height() > 2.0 * split.height());
    assert_eq!(
        (name.min.x, split.max.x),
        (next_name.min.x, next_split.max.x)
    );
    assert_eq!(
        (name.min.y, next_name.min.y),
        (split.min.y, next_split.min.y)
    );
    assert_fits_everywhere(&mut rig);
}

fn run_of_30_apples() -> (Replay, u64) {
    let mut game = Simulation::new((pilot::plugin, record::plugin));
    game.start(rules("autopilot size=8x8 target=30"), 1);
    while game.progress().can_step() {
        game.step();
    }
    let split = game.world.resource::<Splits>().times()[0].unwrap();
    (Replay::recorded(&mut game.world), split)
}

#[test]
fn the_splits_of_old_runs_are_worked_out_and_keep_their_run_past_ten_better_ones() {
    let ((replay, split), storage) = (run_of_30_apples(), Arc::new(Memory::default()));
    let run = serde_json::json!({"score": 30, "time_ms": replay.claim.time_ms, "date_ms": 5, "replay": replay.pack().unwrap()});
    let old = serde_json::json!({"version": 1, "data": {"tables": {"key": {"label": "Old", "runs": [run]}}, "levels_won": []}});
    storage.write("scores", &old.to_string()).unwrap();
    let mut rig = Rig::saving_to(storage);
    rig.until("the splits", |rig| {
        rig.get::<Records>().tables["key"].runs[0].splits.is_some()
    });
    let mut records = rig.get::<Records>().clone();
    for date_ms in 10..30 {
        let heading = TableId {
            key: "key".into(),
            ..TableId::default()
        };
        records.add(
            heading,
            Run {
                score: 99,
                date_ms,
                splits: Some(Default::default()),
                ..Run::default()
            },
            true,
        );
    }
    let (table, options) = (&records.tables["key"], Some("size=8x8&target=30"));
    let holder = table.split_holder(0, None).unwrap();
    assert_eq!(
        (
            holder.split(0),
            holder.replay.is_some(),
            table.options.as_deref()
        ),
        (Some(split), true, options)
    );
}
