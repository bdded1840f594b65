//! Collision, movement, eating, growth and game over for one snake.

use bevy::prelude::*;
use snake::internal::game::{Ate, Crashed, Ended, Obstacle, Outcome, Segment, Snake, SolidKind};
use snake::internal::rules::{Cell, Direction};

use super::picture::{Table, rules};

fn drain<M: Message>(table: &mut Table) -> Vec<M> {
    table
        .game
        .world
        .resource_mut::<Messages<M>>()
        .drain()
        .collect()
}

#[test]
fn the_body_follows_the_head() {
    Table::drawn(
        "",
        ".....
         ooo>.
         .....
         .....",
    )
    .play("DL")
    .shows(
        ".....
         ..oo.
         ..<o.
         .....",
    );
}

#[test]
fn a_move_reuses_the_tail_entity_and_marks_the_bend() {
    let mut table = Table::plain("");
    let body = |table: &mut Table| {
        let world = &mut table.game.world;
        world.query::<&Snake>().single(world).unwrap().body.clone()
    };
    let before = body(&mut table);
    let after = body(table.play("U"));
    assert_eq!(after, [before[3], before[0], before[1], before[2]]);
    let neck = table.game.world.get::<Segment>(after[1]).unwrap();
    assert_eq!((neck.entered, neck.left), (Direction::Right, Direction::Up));
}

#[test]
fn an_apple_scores_and_grows_the_snake_in_the_same_step() {
    let mut table = Table::drawn(
        "",
        ".....
         o>*..
         .....
         .....",
    );
    table.play(".").shows(
        ".....
         oo>..
         .....
         .....",
    );
    assert_eq!(table.scores(), [1]);
    let meals: Vec<_> = drain::<Ate>(&mut table)
        .iter()
        .map(|ate| (ate.cell, ate.points, !ate.food.is_apple))
        .collect();
    assert_eq!(meals, [(Cell::new(2, 1), 1, false)]);
    assert_eq!(table.play(".").length(), 3);
}

#[test]
fn the_edge_kills_and_the_dead_snake_keeps_its_whole_body() {
    let mut table = Table::plain("");
    let state = table.play(".....").state();
    assert_eq!(state.snakes[0].body, [[9, 5], [8, 5], [7, 5], [6, 5]]);
    assert_eq!((state.step, state.outcome), (5, "lost"));
    assert_eq!(table.deaths(), [Some(Obstacle::Edge)]);
}

#[test]
fn a_wall_kills() {
    let mut table = Table::drawn(
        "",
        ".....
         o>.#.
         .....
         .....",
    );
    table.play("..").shows(
        ".....
         .ox#.
         .....
         .....",
    );
    assert_eq!(table.deaths(), [Some(Obstacle::Solid(SolidKind::Wall))]);
}

#[test]
fn the_leaving_tail_is_free_but_the_segment_before_it_kills() {
    assert_eq!(Table::plain("length=4").play("ULD").deaths(), [None]);
    assert_eq!(
        Table::plain("length=5").play("ULD").deaths(),
        [Some(Obstacle::Itself)]
    );
}

#[test]
fn the_tail_of_a_snake_that_is_still_growing_kills() {
    let mut table = Table::drawn(
        "length=5",
        "....
         ....
         >...
         ....",
    );
    table.play(".ULD").shows(
        "....
         xo..
         oo..
         ....",
    );
}

#[test]
fn no_step_runs_after_death_and_the_end_is_announced_once() {
    let mut table = Table::plain("");
    for _ in 0..8 {
        table.game.step();
    }
    assert_eq!(table.state().step, 5);
    let crashes: Vec<_> = drain::<Crashed>(&mut table)
        .iter()
        .map(|crashed| crashed.crash.cell)
        .collect();
    assert_eq!(crashes, [Cell::new(10, 5)]);
    let endings: Vec<_> = drain::<Ended>(&mut table)
        .iter()
        .map(|ended| ended.0)
        .collect();
    assert_eq!(endings, [Outcome::Lost]);
}

#[test]
fn a_full_board_wins_on_any_seed() {
    let rules = rules("size=4x4 length=15");
    let mut table = Table::new(rules.clone(), 0);
    for seed in 0..100 {
        table.restart(rules.clone(), seed);
        let state = table.play("ULLURRRDDDLLL").state();
        assert_eq!((state.outcome, state.winner), ("won", Some(0)));
        assert!(state.apples.is_empty());
    }
}

#[test]
fn dead_ends_need_not_be_covered_to_win() {
    let mut table = Table::drawn(
        "length=3",
        ">.##
         *...
         ####
         ####",
    );
    table.play(".DL").shows(
        "oo##
         <o..
         ####
         ####",
    );
    assert_eq!(table.outcome(), Outcome::Won(0));
}

#[test]
fn wrapping_spends_no_step_off_the_board() {
    let mut table = Table::plain("wrap");
    assert_eq!(table.play("U....L.").head(), [3, 0]);
    assert_eq!(table.play("U").head(), [3, 9]);
    assert_eq!(table.play("R").head(), [4, 9]);
}

#[test]
fn a_body_kills_across_a_wrapped_edge() {
    let mut table = Table::drawn(
        "wrap length=5",
        "....
         ooo>
         ....
         ....",
    );
    assert_eq!(table.play(".").deaths(), [Some(Obstacle::Itself)]);
}
