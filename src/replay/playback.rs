//! Presses recorded turns at the steps on which they were taken.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Mismatch, Replay};
use crate::game::{self, Hook, Progress, Simulation, Snake, TurnQueue};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, press_recorded_turns.in_set(Hook::Steer));
}

#[derive(Component)]
struct Script {
    replay: Arc<Replay>,
    turns_made: usize,
}

impl Replay {
    /// Starts the recorded game in `world`.
    pub fn start(self: &Arc<Self>, world: &mut World) {
        game::start(world, self.rules.clone(), self.seed);
        world.resource_mut::<Progress>().last_step = Some(self.claim.steps);
        let snakes: Vec<Entity> = world
            .query_filtered::<Entity, With<Snake>>()
            .iter(world)
            .collect();
        world.insert_batch(snakes.into_iter().map(|snake| {
            (
                snake,
                Script {
                    replay: self.clone(),
                    turns_made: 0,
                },
            )
        }));
    }
}

fn press_recorded_turns(
    mut snakes: Query<(&Snake, &mut TurnQueue, &mut Script)>,
    progress: Res<Progress>,
) {
    for (snake, mut queue, mut script) in &mut snakes {
        let next = script.replay.turns[snake.index]
            .get(script.turns_made)
            .copied();
        if let Some(turn) = next.filter(|turn| turn.step == progress.step + 1) {
            queue.press(turn.direction, snake);
            script.turns_made += 1;
        }
    }
}

/// A replay running in a world of its own.
pub struct Playback {
    pub replay: Arc<Replay>,
    pub game: Simulation,
}

impl Playback {
    pub fn new(replay: Arc<Replay>) -> Self {
        let mut game = Simulation::new(plugin);
        replay.start(&mut game.world);
        Self { replay, game }
    }

    /// Runs one step if any is left, and says whether it did.
    pub fn advance(&mut self) -> bool {
        let can_step = self.game.progress().can_step();
        if can_step {
            self.game.step();
        }
        can_step
    }

    /// Plays whatever is left, and compares the result with the claim.
    pub fn verify(&mut self) -> Result<(), Mismatch> {
        while self.advance() {}
        self.replay.claim.check(&mut self.game.world)
    }
}
