//! The five presets, and the options that adjust them.

use std::collections::BTreeSet;

use super::picture::{Table, rules};

#[test]
fn presets_are_as_documented() {
    for (name, side, step_ms, length, head, points) in [
        ("classic", 25, 83.33, 4, [5, 7], 1),
        ("arcade", 40, 100.0, 5, [20, 20], 10),
        ("sprint", 50, 50.0, 1, [25, 25], 1),
        ("pocket", 16, 100.0, 1, [8, 8], 1),
        ("marathon", 50, 60.0, 5, [4, 0], 1),
    ] {
        let mut table = Table::new(rules(&format!("preset={name}")), 1);
        let state = table.state();
        assert_eq!(
            (state.width, state.height, state.step_ms),
            (side, side, step_ms),
            "{name}"
        );
        let body: Vec<_> = (0..length)
            .map(|behind| [head[0] - behind, head[1]])
            .collect();
        assert_eq!(state.snakes[0].body, body, "{name}");
        assert!(
            name == "pocket" || state.snakes[0].heading == "right",
            "{name}"
        );
        assert_eq!(state.apples.len(), 1, "{name}");
        assert_eq!(table.eat_until(1).scores(), [points], "{name}");
    }
}

#[test]
fn the_default_is_classic() {
    assert_eq!(
        Table::new(rules(""), 7).state(),
        Table::new(rules("preset=classic"), 7).state()
    );
}

#[test]
fn only_sprint_makes_apples_wait() {
    let steps_with_no_apple = |words| {
        let mut table = Table::new(rules(words), 1);
        let eaten_at = table.eat_until(1).state().step;
        while table.state().apples.is_empty() && table.game.progress().can_step() {
            table.play(".");
        }
        eaten_at..table.state().step
    };
    let wait = steps_with_no_apple("preset=sprint wrap");
    assert!(!wait.is_empty());
    assert_eq!(wait.end, wait.start.next_multiple_of(20));
    assert!(steps_with_no_apple("preset=marathon wrap").is_empty());
    assert!(steps_with_no_apple("preset=sprint wrap apple-every=1").is_empty());
}

#[test]
fn pocket_draws_its_heading_from_the_seed() {
    let pocket = rules("preset=pocket");
    let headings: BTreeSet<_> = (0..40)
        .map(|seed| pocket.starting_bodies(seed)[0].0.name())
        .collect();
    assert_eq!(headings.len(), 4);
}

#[test]
fn size_moves_the_head_to_the_middle_rounded_down() {
    assert_eq!(
        Table::new(rules("preset=marathon size=17x15"), 1).head(),
        [8, 7]
    );
}

#[test]
fn speed_scales_the_step() {
    for (words, micros) in [
        ("step-ms=100 speed=slow", 160_000),
        ("step-ms=100 speed=normal", 100_000),
        ("step-ms=100 speed=fast", 70_000),
        ("preset=sprint speed=slow", 80_000),
    ] {
        assert_eq!(rules(words).step.as_micros(), micros, "{words}");
    }
}
