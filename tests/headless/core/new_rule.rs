//! Holds `docs/new-rule.md` true: the mode on that page compiles and works, and its edits still fit.

mod toll;

use std::fs;
use std::path::Path;

use bevy::prelude::*;
use snake::internal::game::RuleApp;
use snake::internal::game::modes::OptionalRule;
use snake::internal::pilot::suits_filler;
use snake::internal::simulation::Simulation;

use super::picture::{Table, resolve, rules};

const PAGE: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/new-rule.md"));

/// A row of three apples, in a game that has the page's mode or lacks it.
fn orchard(has_toll: bool) -> Table {
    let map = ">***
               ....
               ....
               ....";
    let add_toll = move |app: &mut App| {
        let mut rule_app = RuleApp::new(app, move |_| has_toll);
        (toll::RULE.plugin)(&mut rule_app);
    };
    let mut table = Table {
        game: Simulation::new(add_toll),
    };
    table.restart(resolve("length=1 apple-every=100", Some(map)).unwrap(), 1);
    table
}

#[test]
fn each_turn_costs_a_point_when_the_toll_is_on() {
    assert_eq!(orchard(true).play("...DL").scores(), [1]);
    assert_eq!(orchard(false).play("...DL").scores(), [3]);
}

#[test]
fn the_score_stops_at_zero() {
    assert_eq!(orchard(true).play(".DRD").scores(), [0]);
}

#[test]
fn the_filler_is_not_trusted_with_a_rule_that_it_does_not_know() {
    let mut rules = rules("wrap bonus apples=3");
    assert!(suits_filler(&rules));
    rules.options.set(&toll::TOLL, true);
    assert!(!suits_filler(&rules));
}

#[test]
fn the_page_shows_the_whole_file_that_is_tested_here() {
    let file = include_str!("new_rule/toll.rs");
    assert!(PAGE.contains(&format!("```rust\n{file}```")));
}

/// Each `diff` block names its file, and each hunk shows one line of that file beside its new lines.
#[test]
fn each_edit_on_the_page_has_exactly_one_place_to_go() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut places = 0;
    for block in PAGE.split("```diff\n").skip(1) {
        let mut lines = block.lines().take_while(|line| *line != "```");
        let path = lines.next().unwrap().strip_prefix("# ").unwrap();
        let file = fs::read_to_string(root.join(path)).unwrap();
        for shown in lines.filter_map(|line| line.strip_prefix(' ')) {
            let matches = file.lines().filter(|line| *line == shown).count();
            assert_eq!(matches, 1, "{path} should have one line {shown:?}");
            places += 1;
        }
    }
    assert_eq!(places, 4);
}
