//! Walls that close in.

use std::cmp::Ordering;

use snake::internal::game::{Obstacle, Outcome, Snapshot, SolidKind};
use snake::internal::pilot;
use snake::internal::simulation::Simulation;

use crate::core::picture::{Table, rules};

fn marked_cells(table: &mut Table) -> Vec<Option<Option<u32>>> {
    let pieces = table.state().pieces.into_iter();
    pieces
        .filter(|piece| piece.kind == "closing")
        .map(|piece| piece.fuse)
        .collect()
}

#[test]
fn each_ring_is_marked_for_fifteen_steps_and_four_cells_a_side_stay_open() {
    // The snake goes round the four cells in the middle.
    let mut table = Table::plain("shrink");
    table.play(&"ULDR".repeat(36));
    assert_eq!(marked_cells(&mut table), []);
    assert_eq!(marked_cells(table.play("U")), [Some(Some(15)); 36]);
    table.play("LDRULDRULDRULD");
    assert_eq!(
        (marked_cells(&mut table), table.state().walls),
        (vec![Some(Some(1)); 36], vec![])
    );
    assert_eq!(
        (marked_cells(table.play("R")), table.state().walls.len()),
        (vec![], 36)
    );
    table.play(&"ULDR".repeat(100));
    assert_eq!(
        (table.outcome(), table.state().walls.len()),
        (Outcome::Playing, 100 - 16)
    );
}

#[test]
fn a_head_on_a_ring_that_closes_lives_if_it_turns_inward() {
    for (turn, death) in [("D", None), (".", Some(Obstacle::Solid(SolidKind::Wall)))] {
        let mut table = Table::plain("shrink");
        // The snake waits in the middle, and then goes up to the top row and along it.
        table.play(&"ULDR".repeat(38)).play("U....R..");
        assert_eq!((table.head(), table.state().walls.len()), ([8, 0], 36));
        assert_eq!(table.play(turn).deaths(), [death]);
    }
}

#[test]
fn food_on_a_ring_is_served_anew_inside_it() {
    for modes in ["", "keys", "boxes", "warp-apples", "poison"] {
        let mut table = Table::new(
            rules(&format!("size=12x12 shrink apples=3 peaceful {modes}")),
            1,
        );
        table.play(&"ULDR".repeat(60));
        let state = table.state();
        let mut cells = state.apples.clone();
        cells.extend(
            state
                .pieces
                .iter()
                .filter(|piece| piece.kind != "closing")
                .map(|piece| piece.cell),
        );
        assert!(cells.len() >= 3, "{modes}: {state:?}");
        assert!(
            !cells.iter().any(|cell| state.walls.contains(cell)),
            "{modes}: {state:?}"
        );
    }
}

#[test]
fn rounds_between_rivals_are_short_and_mostly_have_a_winner() {
    let mut game = Simulation::new(pilot::plugin);
    let mut steps = Vec::new();
    let mut winners = 0;
    for seed in 0..12 {
        game.start(rules("size=20x20 players=0 rivals=2 shrink"), seed);
        while game.progress().can_step() {
            game.step();
        }
        steps.push(game.progress().step);
        winners += usize::from(game.progress().outcome != Outcome::Draw);
    }
    steps.sort_unstable();
    // At 135 ms a step, these are 30 and 60 seconds.
    assert!((222..444).contains(&steps[6]), "{steps:?}");
    assert!(winners >= 9, "{winners}");
}

#[test]
fn points_decide_a_round_whose_last_snakes_die_together() {
    let mut decided = 0;
    for seed in 0..30 {
        let mut game = Simulation::new(pilot::plugin);
        game.start(rules("size=8x8 players=0 rivals=2 shrink"), seed);
        while game.progress().can_step() {
            game.step();
        }
        let snakes = Snapshot::of(&mut game.world).snakes;
        if snakes.iter().all(|snake| !snake.alive) {
            let expected = match snakes[0].score.cmp(&snakes[1].score) {
                Ordering::Greater => Outcome::Won(0),
                Ordering::Less => Outcome::Won(1),
                Ordering::Equal => Outcome::Draw,
            };
            assert_eq!(game.progress().outcome, expected, "seed {seed}");
            decided += u32::from(expected != Outcome::Draw);
        }
    }
    assert!(decided > 0);
}
