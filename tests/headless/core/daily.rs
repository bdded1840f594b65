//! The daily challenge.

use std::collections::BTreeSet;

use snake::internal::setup::daily;

use super::picture::options;

/// 2026-01-01, in days from 1970-01-01.
const FIRST_DAY: u64 = 20_454;

/// Players on different releases and platforms must get the same game.
#[test]
fn days_are_pinned() {
    for (day, words) in [
        (
            FIRST_DAY,
            "seed=7117324972671020768 size=17x15 step-ms=130 sprouting-walls wrap",
        ),
        (
            FIRST_DAY + 1,
            "seed=8677381622196508956 size=15x15 step-ms=100 sprouting-walls wrap",
        ),
        (
            FIRST_DAY + 1000,
            "seed=16800190638001945711 size=15x15 step-ms=100 speed-up sprouting-walls",
        ),
    ] {
        assert_eq!(daily::setup(day).options, options(words));
    }
}

#[test]
fn every_day_of_ten_years_is_a_playable_game_of_its_own() {
    let (mut seeds, mut keys) = (BTreeSet::new(), BTreeSet::new());
    for day in FIRST_DAY..FIRST_DAY + 3653 {
        let rules = daily::setup(day).resolve().unwrap();
        assert!(!rules.is_versus());
        assert!(seeds.insert(rules.seed().unwrap()));
        keys.insert(rules.key());
    }
    // Six boards, three speeds, and any two of six optional rules.
    assert_eq!(keys.len(), 6 * 3 * 15);
}
