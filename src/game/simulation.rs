//! A game in a world of its own, stepped by hand: for `simulate`, `verify` and ghosts.

use bevy::prelude::*;

use super::{Progress, TurnQueue, start};
use crate::rules::{Direction, Rules};

/// Runs one step of the game in `world`, whatever the clock says.
pub fn step(world: &mut World) {
    world.run_schedule(FixedUpdate);
}

pub struct Simulation {
    pub world: World,
}

impl Simulation {
    /// The game's systems and those of `plugins`, with no game started yet.
    pub fn new<M>(plugins: impl bevy::app::Plugins<M>) -> Self {
        let mut app = App::new();
        app.add_plugins(super::plugin).add_plugins(plugins);
        Self {
            world: std::mem::take(app.world_mut()),
        }
    }

    pub fn start(&mut self, rules: Rules, seed: u64) {
        start(&mut self.world, rules, seed);
    }

    pub fn progress(&self) -> &Progress {
        self.world.resource()
    }

    pub fn press(&mut self, index: usize, turn: Direction) {
        TurnQueue::press_for(&mut self.world, index, turn);
    }

    pub fn step(&mut self) {
        // What `App::update` would do around the step; without it messages and removals pile up.
        self.world.run_schedule(First);
        step(&mut self.world);
        self.world.clear_trackers();
    }
}
