//! The order of systems is fixed wherever it could matter, so every platform plays the same game.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use snake::internal::game::{NewGame, Pieces, Progress, Step};
use snake::internal::simulation::Simulation;
use snake::internal::{pilot, replay};

/// Counts the pairs of systems that may run in either order although one writes what the other uses.
pub fn ambiguities(world: &mut World, label: impl ScheduleLabel) -> usize {
    world.schedule_scope(label, |world, schedule| {
        schedule.initialize(world).unwrap();
        schedule.graph().conflicting_systems().len()
    })
}

#[test]
fn no_two_systems_of_a_game_race() {
    let mut game = Simulation::new((
        pilot::plugin,
        replay::record::plugin,
        replay::playback::plugin,
    ));
    assert_eq!(ambiguities(&mut game.world, NewGame), 0);
    game.world.add_schedule(game.schedule);
    assert_eq!(ambiguities(&mut game.world, FixedUpdate), 0);
}

#[test]
fn a_system_that_races_is_noticed() {
    let mut game = Simulation::new(|app: &mut App| {
        app.add_systems(FixedUpdate, (|_: Pieces| {}).in_set(Step::Growth));
    });
    game.world.add_schedule(game.schedule);
    assert!(ambiguities(&mut game.world, FixedUpdate) > 0);
}

#[test]
fn a_step_with_no_game_does_nothing() {
    let mut game = Simulation::new((pilot::plugin, replay::record::plugin));
    game.step();
    assert!(!game.world.contains_resource::<Progress>());
}
