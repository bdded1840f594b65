//! What every step of a game with `respawn` promises, worked out from its JSON state alone.

use std::collections::BTreeSet;

use snake::internal::game::Snapshot;
use snake::internal::rules::{Cell, Direction, Rules, Tile};

use crate::core::invariants::{cell, flood, the_grid_equals_the_entities};
use crate::core::picture::Table;
use crate::core::replays::assert_round_trip;

/// Plays up to that step, and returns for how many steps each snake that came back was away.
pub fn play_and_check(table: &mut Table, last_step: u32) -> Vec<u32> {
    let rules = table.rules().clone();
    let mut before = table.state();
    let mut crashed_on = vec![0; before.snakes.len()];
    let mut waits = Vec::new();
    table.play_until(last_step, |table| {
        let after = table.state();
        for (seat, (was, is)) in before.snakes.iter().zip(&after.snakes).enumerate() {
            assert_eq!(is.alive, !is.body.is_empty());
            assert_eq!(is.alive, is.returning.is_none());
            assert_eq!(is.score, was.score.max(is.body.len() as u32));
            if was.alive && !is.alive {
                crashed_on[seat] = after.step;
            }
            if is.alive && !was.alive {
                let promised = was.returning.unwrap();
                assert_eq!(
                    (after.step, is.body[0], is.heading),
                    (promised.step, promised.head, promised.heading)
                );
                assert_safe_return(&rules, &after, seat);
                waits.push(after.step - crashed_on[seat]);
            }
        }
        if after.step % 25 == 0 {
            the_grid_equals_the_entities(&mut table.game.world);
        }
        before = after;
    });
    assert_round_trip(table);
    waits
}

/// The snake can take any first step, and has room to go round in. Nobody is near enough to be
/// surprised by it, or to surprise it.
fn assert_safe_return(rules: &Rules, state: &Snapshot, seat: usize) {
    let board = &rules.board;
    let snake = &state.snakes[seat];
    assert_eq!(snake.body.len() as u32, rules.length);

    let mut bodies = BTreeSet::new();
    for (index, other) in state.snakes.iter().enumerate() {
        if index != seat && other.alive {
            bodies.extend(other.body.iter().map(cell));
            let near = flood(board, cell(&other.body[0]), &BTreeSet::new(), 3);
            let is_far = snake.body.iter().all(|at| !near.contains(&cell(at)));
            assert!(is_far, "{seat} is back beside {index} in {state:?}");
        }
    }
    let is_open = |at: Cell| board.tile(at) == Tile::Floor && !bodies.contains(&at);
    let mut ways = Direction::ALL.into_iter();
    let heading = ways.find(|way| way.name() == snake.heading).unwrap();
    let right = heading.clockwise();
    let mut ahead = cell(&snake.body[0]);
    // Two snakes that come back in one step may shorten each other's lanes to this.
    for _ in 0..3 {
        let row = [ahead, ahead.toward(right), ahead.toward(right.opposite())];
        assert!(
            row.into_iter().all(is_open),
            "{seat} has no room in {state:?}"
        );
        ahead = ahead.toward(heading);
    }
}
