//! Properties of random games under random rules, on open boards and on levels.

use bevy::prelude::*;
use proptest::prelude::*;
use snake::internal::game::{Segment, Snake, Snapshot};
use snake::internal::rules::Direction;

use super::invariants;
use super::picture::Table;
use super::replays::assert_round_trip;
use super::strategies::{cases, config, slips};

pub type Slip = [Option<Direction>; 4];

/// Steps with the forager's turns, or the slip where there is one, and returns what was pressed.
pub fn step(table: &mut Table, slip: &Slip) -> Vec<Option<Direction>> {
    let hungry = table.hungry_turns();
    let turns: Vec<_> = hungry
        .into_iter()
        .zip(slip)
        .map(|(turn, slip)| slip.or(turn))
        .collect();
    table.step_with(&turns);
    turns
}

/// Before the first step, hands each body to the player from the other end of the list.
fn reverse_players(world: &mut World) {
    let mut snakes = world.query::<&mut Snake>();
    let starts: Vec<_> = snakes
        .iter(world)
        .map(|snake| (snake.heading, snake.body.clone(), snake.growing))
        .collect();
    let mut owners = Vec::new();
    for (mut snake, start) in snakes.iter_mut(world).zip(starts.into_iter().rev()) {
        (snake.heading, snake.body, snake.growing) = start;
        owners.extend(snake.body.iter().map(|segment| (*segment, snake.index)));
    }
    for (segment, owner) in owners {
        world.get_mut::<Segment>(segment).unwrap().snake = owner;
    }
}

fn with_players_reversed(mut state: Snapshot) -> Snapshot {
    state.snakes.reverse();
    state.splits = Default::default();
    state.winner = state.winner.map(|winner| state.snakes.len() - 1 - winner);
    state
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn every_step_keeps_the_invariants_and_the_recording_verifies(
        case in cases(prop_oneof![Just(1), 2..=4usize]),
        slips in slips(),
    ) {
        let mut table = Table::new(case.rules(), case.seed);
        let board = table.rules().board.clone();
        let mut before = table.state();
        for slip in &slips {
            step(&mut table, slip);
            let after = table.state();
            invariants::bodies_are_connected_and_nothing_overlaps(table.rules(), &after);
            invariants::length_and_score_follow_the_apples(&mut table);
            invariants::the_grid_equals_the_entities(&mut table.game.world);
            invariants::new_walls_are_fair(&board, &before, &after);
            before = after;
            if !table.game.progress().can_step() {
                break;
            }
        }
        assert_round_trip(&mut table);
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_order_of_players_never_matters(case in cases(2..=4usize), slips in slips()) {
        let mut table = Table::new(case.rules(), case.seed);
        let mut reversed = Table::new(case.rules(), case.seed);
        reverse_players(&mut reversed.game.world);
        for slip in &slips {
            let mut turns = step(&mut table, slip);
            turns.reverse();
            reversed.step_with(&turns);
            prop_assert_eq!(Snapshot { splits: Default::default(), ..table.state() }, with_players_reversed(reversed.state()));
            if !table.game.progress().can_step() {
                break;
            }
        }
    }

    #[test]
    fn a_restart_leaks_no_entity_and_remembers_nothing(case in cases(1..=2usize), slips in slips()) {
        let mut table = Table::new(case.rules(), case.seed);
        let mut round = || {
            for slip in &slips[..30] {
                step(&mut table, slip);
            }
            let last = table.state();
            table.restart(case.rules(), case.seed);
            (last, table.game.world.entities().count_spawned())
        };
        prop_assert_eq!(round(), round());
    }
}
