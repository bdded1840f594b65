//! A second game in a world of its own, stepped by hand: for `simulate`, checks, seeking and ghosts.

use bevy::prelude::*;

use crate::sim::game::{self, Progress, RunKind, Snake, StartGame, TurnQueue};
use crate::sim::rules::{Direction, Rules};

pub struct Simulation {
    pub world: World,
}

impl Simulation {
    /// The game's systems and those of `plugins`, with no game started yet.
    pub fn new<M>(plugins: impl bevy::app::Plugins<M>) -> Self {
        let mut app = App::new();
        app.add_plugins(game::plugin).add_plugins(plugins);
        let world = std::mem::take(app.world_mut());
        Self { world }
    }

    pub fn start(&mut self, rules: Rules, seed: u64) {
        self.start_for(RunKind::Unattended, rules, seed);
    }

    pub fn start_for(&mut self, run_kind: RunKind, rules: Rules, seed: u64) {
        self.world.trigger(StartGame {
            rules,
            seed,
            run_kind,
        });
        self.world.flush();
    }

    pub fn progress(&self) -> &Progress {
        self.world.resource()
    }

    pub fn press(&mut self, index: usize, turn: Direction) {
        fn press(
            In((index, turn)): In<(usize, Direction)>,
            snakes: Query<(&Snake, &mut TurnQueue)>,
        ) {
            for (snake, mut queue) in snakes.into_iter().filter(|(snake, _)| snake.index == index) {
                queue.press(turn, snake);
            }
        }
        let pressed = self.world.run_system_cached_with(press, (index, turn));
        pressed.expect("a query is always valid");
    }

    pub fn give_up(&mut self, index: usize) {
        let mut snakes = self.world.query::<(&Snake, &mut TurnQueue)>();
        for (snake, mut queue) in snakes.iter_mut(&mut self.world) {
            queue.gives_up |= snake.index == index;
        }
    }

    pub fn step(&mut self) {
        // What `App::update` would do around the step; without it messages and removals pile up.
        self.world.run_schedule(First);
        self.world.run_schedule(FixedUpdate);
        self.world.clear_trackers();
    }
}
