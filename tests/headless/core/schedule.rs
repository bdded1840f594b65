//! The order of systems is fixed wherever it could matter, so every platform plays the same game.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use snake::internal::game::{NewGame, Pieces, Progress, Simulation, Step};
use snake::internal::{pilot, replay};

/// Counts the pairs of systems that may run in either order although one writes what the other uses.
pub fn ambiguities(game: &mut Simulation, label: impl ScheduleLabel) -> usize {
    game.world.schedule_scope(label, |world, schedule| {
        schedule.initialize(world).unwrap();
        schedule.graph().conflicting_systems().len()
    })
}

#[test]
fn no_two_systems_of_a_game_race() {
    // Apart, because a snake is steered by a pilot or by a replay, never by both.
    for mut game in [
        Simulation::new(replay::plugin),
        Simulation::new(pilot::plugin),
    ] {
        assert_eq!(ambiguities(&mut game, NewGame), 0);
        assert_eq!(ambiguities(&mut game, FixedUpdate), 0);
    }
}

#[test]
fn a_system_that_races_is_noticed() {
    let mut game = Simulation::new(|app: &mut App| {
        app.add_systems(FixedUpdate, (|_: Pieces| {}).in_set(Step::Growth));
    });
    assert!(ambiguities(&mut game, FixedUpdate) > 0);
}

#[test]
fn a_step_with_no_game_does_nothing() {
    let mut game = Simulation::new((pilot::plugin, replay::plugin));
    game.step();
    assert!(!game.world.contains_resource::<Progress>());
}
