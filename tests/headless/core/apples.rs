//! Where apples may appear, and the streams that they are drawn from.

use std::collections::{BTreeMap, BTreeSet};

use snake::internal::rules::Cell;

use super::picture::{Table, resolve, rules};

/// In these pictures `a` is floor that bears apples, and so is a start; `.` is floor that does not.
#[track_caller]
fn assert_apple_cells(words: &str, picture: &str) {
    let rules = resolve(
        &format!("length=1 {words}"),
        Some(&picture.replace('a', ".")),
    )
    .unwrap();
    let mut marked = Vec::new();
    for (y, row) in (0..).zip(picture.split_whitespace()) {
        marked.extend(
            row.match_indices(['a', '>'])
                .map(|(x, _)| Cell::new(x as i32, y)),
        );
    }
    assert_eq!(rules.board.apple_cells(), marked);
}

#[test]
fn sealed_rooms_and_dead_ends_bear_no_apples() {
    assert_apple_cells(
        "",
        ">a...#..
         aa#.##..
         .##..###
         .#######",
    );
}

#[test]
fn a_corridor_between_two_loops_bears_apples() {
    assert_apple_cells(
        "",
        ">a###aa
         aaaaaaa
         ###.###
         #######",
    );
}

#[test]
fn wrapping_turns_a_corridor_into_a_loop() {
    let picture = "##.#
                   a>aa
                   ####
                   ####";
    assert_apple_cells("wrap", picture);
    assert!(resolve("length=1", Some(&picture.replace('a', "."))).is_err());
}

#[test]
fn a_portal_opens_a_sealed_room() {
    assert_apple_cells(
        "",
        ">a1#1aa
         aa###aa
         #######
         #######",
    );
}

#[test]
fn a_cell_between_a_pair_of_portals_is_still_a_dead_end() {
    assert_apple_cells(
        "",
        "#1.1#
         ##.##
         #>aa#
         #aaa#",
    );
}

#[test]
fn the_one_free_cell_always_gets_the_apple() {
    let rules = resolve(
        "length=2",
        Some(
            ".>##
             .*##
             ####
             ####",
        ),
    )
    .unwrap();
    let mut table = Table::new(rules.clone(), 0);
    for seed in 0..1000 {
        table.restart(rules.clone(), seed);
        assert_eq!(table.play("D").state().apples, [[0, 1]]);
    }
}

#[test]
fn with_no_cell_free_no_apple_appears() {
    assert_eq!(
        Table::new(rules("size=4x4 length=3 apples=100"), 1)
            .state()
            .apples
            .len(),
        13
    );
}

#[test]
fn the_next_apple_appears_in_the_step_that_eats_the_last() {
    let mut table = Table::drawn(
        "apple-every=1",
        "o>*.
         ....
         ....
         ....",
    );
    let state = table.play(".").state();
    assert_eq!(state.apples.len(), 1);
    assert!(!state.snakes[0].body.contains(&state.apples[0]));
}

#[test]
fn first_apples_are_spread_evenly_over_neighbouring_seeds() {
    let rules = rules("size=4x4 length=1");
    let mut table = Table::new(rules.clone(), 0);
    let mut counts = BTreeMap::new();
    for seed in 0..1500 {
        table.restart(rules.clone(), seed);
        *counts.entry(table.state().apples[0]).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    assert!(
        counts.values().all(|count| (65..=135).contains(count)),
        "{counts:?}"
    );
}

fn first_ten_apples(words: &str, seed: u64, opening: &str) -> Vec<[i32; 2]> {
    let mut table = Table::new(rules(words), seed);
    table.play(opening);
    (0..10)
        .map(|eaten| table.eat_until(eaten).state().apples[0])
        .collect()
}

#[test]
fn one_seed_played_differently_gives_the_same_apples() {
    assert_eq!(
        first_ten_apples("", 42, "."),
        first_ten_apples("wrap length=1", 42, "D...L.D..")
    );
}

#[test]
fn other_rules_take_nothing_from_the_apples_streams() {
    assert_eq!(
        first_ten_apples("", 42, "."),
        first_ten_apples("bonus sprouting-walls", 42, ".")
    );
}

#[test]
fn the_next_seed_is_not_the_same_apples_shifted() {
    let apples = |seed| BTreeSet::from_iter(first_ten_apples("", seed, "."));
    assert!(apples(42).intersection(&apples(43)).count() <= 1);
}
