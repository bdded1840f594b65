//! Each optional rule on its own.

use bevy::prelude::With;
use snake::internal::game::Expiry;
use snake::internal::game::modes::bonus::Bonus;
use snake::internal::game::{Obstacle, Outcome};

use super::picture::{Table, resolve, rules};

/// Five apples in a row, and room for a bonus or a wall away from it.
const FEAST: &str = "o>*****.
                     ........
                     ........
                     ........
                     ........
                     ........";

fn bonus(table: &mut Table) -> Option<Expiry> {
    let world = &mut table.game.world;
    world
        .query_filtered::<&Expiry, With<Bonus>>()
        .iter(world)
        .next()
        .copied()
}

#[test]
fn apples_keeps_that_many_on_the_board() {
    let mut table = Table::new(rules("size=10x10 apples=5"), 1);
    for eaten in 0..6 {
        assert_eq!(table.eat_until(eaten).state().apples.len(), 5);
    }
}

#[test]
fn a_levels_own_apples_count_toward_apples() {
    let map = ".>**
               ....
               ....
               ....";
    assert_eq!(
        Table::new(resolve("apples=3", Some(map)).unwrap(), 1)
            .state()
            .apples
            .len(),
        3
    );
    let mut table = Table::new(resolve("", Some(map)).unwrap(), 1);
    assert_eq!(table.play(".").state().apples, [[3, 0]]);
}

#[test]
fn apple_every_waits_for_a_step_that_it_divides() {
    let mut table = Table::drawn(
        "apple-every=4",
        "o>*...
         ......
         ......
         ......",
    );
    assert!(table.play("...").state().apples.is_empty());
    assert_eq!(table.play(".").state().apples.len(), 1);
}

#[test]
fn apple_timeout_moves_an_apple_each_time_it_runs_out() {
    let mut table = Table::drawn(
        "wrap apple-timeout=3",
        "o>......
         ........
         ........
         .....*..",
    );
    assert_eq!(table.play("..").state().apples, [[5, 3]]);
    let moved = table.play(".").state().apples;
    assert!(moved.len() == 1 && moved != [[5, 3]]);
    assert_eq!(table.play("..").state().apples, moved);
    assert_ne!(table.play(".").state().apples, moved);
}

#[test]
fn an_apple_can_be_eaten_on_its_last_step() {
    assert_eq!(
        Table::drawn(
            "apple-timeout=2",
            "o>.*
             ....
             ....
             ...."
        )
        .play("..")
        .scores(),
        [1]
    );
}

#[test]
fn an_apple_with_nowhere_to_go_stays() {
    let mut table = Table::drawn(
        "apple-timeout=1 length=3",
        "o>##
         *.##
         ####
         ####",
    );
    assert_eq!(table.play("D").state().apples, [[0, 1]]);
}

#[test]
fn target_counts_apples_and_not_points() {
    let mut table = Table::drawn("preset=arcade target=3", FEAST);
    assert_eq!(table.play("..").outcome(), Outcome::Playing);
    assert_eq!(table.play(".").outcome(), Outcome::Won(0));
    assert_eq!(table.scores(), [30]);
}

#[test]
fn speed_up_takes_two_percent_an_apple_down_to_half() {
    let mut table = Table::new(rules("speed-up step-ms=100 wrap size=20x20 apples=50"), 1);
    assert_eq!(table.eat_until(1).state().step_ms, 98.0);
    assert_eq!(table.eat_until(2).state().step_ms, 96.04);
    assert_eq!(table.eat_until(34).state().step_ms, 50.31);
    assert_eq!(table.eat_until(37).state().step_ms, 50.0);
}

#[test]
fn time_is_the_sum_of_the_steps_as_they_were() {
    let mut table = Table::drawn("speed-up step-ms=100", FEAST);
    assert_eq!(table.play("..").game.progress().time.as_millis(), 198);
}

#[test]
fn the_fifth_apple_brings_a_bonus_that_lasts_width_plus_height_steps() {
    let mut table = Table::drawn("bonus wrap", FEAST);
    assert_eq!(table.play("....").state().bonus, None);
    assert!(table.play(".").state().bonus.is_some());
    assert!(table.play(&".".repeat(13)).state().bonus.is_some());
    assert_eq!(table.play(".").state().bonus, None);
    assert_eq!(table.scores(), [5]);
}

#[test]
fn a_bonus_is_worth_more_the_sooner_it_is_eaten_and_adds_no_length() {
    let worth_after = |dawdling: usize| {
        let mut table = Table::drawn("bonus wrap preset=arcade", FEAST);
        table.play(&".".repeat(5 + dawdling));
        let mut last_seen = bonus(&mut table).unwrap();
        while let Some(seen) = bonus(&mut table) {
            last_seen = seen;
            let turns = table.hungry_turns();
            table.step_with(&turns);
        }
        assert_eq!(table.length(), 7);
        assert_eq!(table.game.progress().apples_eaten, 5);
        let worth = table.scores()[0] - 50;
        assert_eq!(worth, 10 * (10 * last_seen.left).div_ceil(14));
        worth
    };
    assert!(worth_after(0) > worth_after(8));
}

#[test]
fn every_second_apple_raises_a_wall() {
    let mut table = Table::drawn("sprouting-walls", FEAST);
    let walls: Vec<_> = (0..5)
        .map(|_| table.play(".").state().walls.len())
        .collect();
    assert_eq!(walls, [0, 1, 1, 2, 2]);
}

#[test]
fn no_wall_rises_where_each_would_make_a_dead_end() {
    let mut table = Table::drawn(
        "sprouting-walls",
        "o>**....
         .######.
         .######.
         ........",
    );
    assert_eq!(table.play("..").state().walls.len(), 12);
}

#[test]
fn grace_holds_a_fatal_step_back_once() {
    let picture = "....
                   ..o>
                   ....
                   ....";
    let mut table = Table::drawn("grace", picture);
    assert_eq!(table.play(".").shows(picture).state().step, 1);
    assert_eq!(table.play(".").deaths(), [Some(Obstacle::Edge)]);
}

#[test]
fn a_late_turn_saves_the_snake_and_any_move_rearms_grace() {
    Table::drawn(
        "grace",
        "....
         ..o>
         ....
         ....",
    )
    .play(".U.L")
    .shows(
        "..<o
         ....
         ....
         ....",
    );
}

#[test]
fn grace_takes_back_the_fatal_turn() {
    let picture = ".o>.
                   ....
                   ....
                   ....";
    Table::drawn("grace", picture)
        .play("U")
        .shows(picture)
        .play(".")
        .shows(
            "..o>
             ....
             ....
             ....",
        );
}

#[test]
fn a_snake_does_not_grow_while_it_hesitates() {
    Table::drawn(
        "grace length=3",
        ">#..
         ....
         ....
         ....",
    )
    .play(".D..")
    .shows(
        ".#..
         o...
         o...
         v...",
    );
}
