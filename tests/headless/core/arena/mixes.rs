//! The arena's rules keep their promises in seeded games, whatever they are mixed with.

use proptest::sample;
use snake::internal::game::Capture;
use snake::internal::game::modes::RULES;
use snake::internal::rules::options::Kind;
use snake::internal::setup::{self, catalogue, with_built_in_level};

use super::promises::play_and_check;
use crate::core::invariants::the_grid_equals_the_entities;
use crate::core::picture::{Table, options, resolve, rules};
use crate::core::replays::assert_round_trip;
use crate::core::strategies::{samples, switch_names};

/// A word that switches on each rule that suits `respawn`, or each that does not.
fn words_for_rules(suits_respawn: bool) -> Vec<String> {
    let mut words = Vec::new();
    for rule in RULES {
        if rule.is_offered && rule.suits_respawn == suits_respawn {
            let value = if rule.option.kind == Kind::Switch {
                "yes"
            } else {
                "25"
            };
            words.push(format!("{}={value}", rule.option.name));
        }
    }
    words
}

#[test]
fn in_full_rounds_everyone_comes_back_safely_and_within_about_two_seconds() {
    let mut waits = Vec::new();
    for (seed, rivals) in [(1, 32), (2, 13), (3, 13), (4, 4), (5, 2)] {
        let arena = rules(&format!("preset=arena players=0 rivals={rivals}"));
        waits.extend(play_and_check(&mut Table::piloted(arena, seed), u32::MAX));
    }
    // These are steps of 135 ms.
    let share = |steps| 100 * waits.iter().filter(|wait| **wait <= steps).count() / waits.len();
    assert!(waits.len() > 200);
    assert!(
        share(11) >= 70 && share(14) >= 98 && share(20) == 100,
        "{waits:?}"
    );
}

#[test]
fn every_mix_that_respawn_allows_keeps_its_promises() {
    let suited = words_for_rules(true);
    let mixes = (
        sample::subsequence(suited, 1..=5),
        1..=9usize,
        1..=10u32,
        12..40,
        12..40,
    );
    let mut returns = 0;
    for (seed, (modes, snakes, length, width, height)) in (0..).zip(samples(60, mixes)) {
        let words = format!(
            "preset=arena players={} rivals={} length={length} size={width}x{height} {}",
            snakes / 2,
            snakes - snakes / 2,
            modes.join(" ")
        );
        println!("{words}");
        if let Ok(rules) = resolve(&words, None) {
            returns += play_and_check(&mut Table::piloted(rules, seed), 150).len();
        }
    }
    assert!(returns > 200, "{returns}");
}

#[test]
fn every_other_rule_is_refused_by_its_name() {
    for word in words_for_rules(false) {
        let (name, _) = word.split_once('=').unwrap();
        let message = resolve(&format!("respawn {word}"), None)
            .unwrap_err()
            .to_string();
        assert!(message.starts_with(&format!("{name} does not work with respawn")));
    }
}

#[test]
fn on_each_built_in_level_the_arena_is_refused_or_keeps_its_promises() {
    let mut returns = 0;
    for entry in catalogue::all() {
        let words = format!("preset=arena level={} rival-skill=easy", entry.id);
        println!("{words}");
        if let Ok(rules) = setup::resolve(&with_built_in_level(options(&words)).unwrap()) {
            returns += play_and_check(&mut Table::piloted(rules, 1), 150).len();
        }
    }
    assert!(returns > 30, "{returns}");
}

#[test]
fn remains_and_a_time_limit_work_in_a_crowd_with_every_mode() {
    let mut games = 0;
    for (seed, mode) in (0..).zip(switch_names()) {
        let words = format!("remains time-limit=200 players=3 rivals=4 rival-skill=easy {mode}");
        let Ok(rules) = resolve(&words, None) else {
            continue;
        };
        games += 1;
        let mut table = Table::piloted(rules, seed);
        table.play_until(u32::MAX, |table| {
            the_grid_equals_the_entities(&mut table.game.world);
        });
        assert!(table.state().step <= 200, "{words}");
        assert_round_trip(&mut table);
    }
    assert!(games >= 16);
}

#[test]
fn a_restored_arena_plays_on_the_same_in_another_world() {
    let arena = rules("preset=arena players=2 rivals=10");
    let trace = |table: &mut Table, steps| {
        let mut states = Vec::new();
        for _ in 0..steps {
            table.game.step();
            states.push((table.state(), Capture::of(&table.game.world).checksum()));
        }
        states
    };
    let mut table = Table::piloted(arena.clone(), 1);
    let mut other = Table::piloted(arena, 1);
    trace(&mut other, 70);
    let mut moments_with_a_snake_away = 0;
    for _ in 0..12 {
        let capture = Capture::of(&table.game.world);
        let is_anyone_away = table.state().snakes.iter().any(|snake| !snake.alive);
        moments_with_a_snake_away += u32::from(is_anyone_away);
        trace(&mut other, 7);
        capture.restore(&mut other.game.world);
        the_grid_equals_the_entities(&mut other.game.world);
        assert_eq!(trace(&mut other, 25), trace(&mut table, 25));
    }
    assert!(moments_with_a_snake_away >= 3);
}
