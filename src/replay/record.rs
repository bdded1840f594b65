//! Notes the turns that each snake takes, whoever pressed them.

use bevy::prelude::*;

use super::{Claim, Replay, Turn};
use crate::game::{Game, Hook, Move, Progress, Seed, Snake};

pub(super) fn plugin(app: &mut App) {
    // Before `grace` can take a turn back: playback has to make the same mistake.
    app.add_systems(FixedUpdate, note_turns.in_set(Hook::Aimed));
}

#[derive(Component, Default)]
struct TurnLog(Vec<Turn>);

/// Records the game that has just been started in `world`.
pub fn start_recording(world: &mut World) {
    let snakes: Vec<Entity> = world
        .query_filtered::<Entity, With<Snake>>()
        .iter(world)
        .collect();
    world.insert_batch(snakes.into_iter().map(|snake| (snake, TurnLog::default())));
}

fn note_turns(mut snakes: Query<(&Snake, &Move, &mut TurnLog)>, progress: Res<Progress>) {
    for (snake, next, mut log) in &mut snakes {
        if next.turned_from.is_some() {
            log.0.push(Turn {
                step: progress.step,
                direction: snake.heading,
            });
        }
    }
}

impl Replay {
    /// The game in `world` so far, which `start_recording` must have been called for.
    pub fn recorded(world: &mut World) -> Self {
        let rules = world.resource::<Game>().0.clone();
        let mut turns = vec![Vec::new(); rules.steerers.len()];
        for (snake, log) in world.query::<(&Snake, &TurnLog)>().iter(world) {
            turns[snake.index].clone_from(&log.0);
        }
        Self {
            rules,
            turns,
            seed: world.resource::<Seed>().0,
            claim: Claim::of(world),
        }
    }
}
