//! A second game in a world of its own, stepped by hand: for `simulate`, checks, seeking and ghosts.

use std::sync::OnceLock;

use bevy::ecs::error::ErrorHandler;
use bevy::prelude::*;

use crate::sim::game::{self, Progress, RunKind, Snake, StartGame, TurnQueue};
use crate::sim::rules::{Direction, Rules};

/// What becomes of a system's error. Until this is set, it is a panic.
static ERROR_HANDLER: OnceLock<ErrorHandler> = OnceLock::new();

/// A Bevy `World` holds all the entities and resources of a game. Nothing ties a world to a window
/// or a clock, so this one can run steps as fast as they are asked for.
pub struct Simulation {
    pub world: World,
}

impl Simulation {
    /// Makes a world with the game's systems and those of `plugins`. No game is started yet.
    pub fn new<M>(plugins: impl bevy::app::Plugins<M>) -> Self {
        let mut app = App::new();
        if let Some(handler) = ERROR_HANDLER.get() {
            app.set_error_handler(*handler);
        }
        app.add_plugins(game::plugin).add_plugins(plugins);
        // The `App` was only needed to add the plugins, whose systems now live in its world.
        let world = std::mem::take(app.world_mut());
        Self { world }
    }

    /// Sets what every later simulation does with a system's error. Only the first call counts.
    pub fn handle_errors_with(handler: ErrorHandler) {
        ERROR_HANDLER.get_or_init(|| handler);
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
        // Observers only queue their commands, and this carries those out.
        self.world.flush();
    }

    pub fn progress(&self) -> &Progress {
        self.world.resource()
    }

    /// Queues a turn for the snake with that index.
    pub fn press(&mut self, index: usize, turn: Direction) {
        // A cached system keeps its query from one call to the next, which is much cheaper than
        // making a new query for each press.
        self.world
            .run_system_cached_with(press_turn, (index, turn))
            .expect("a query is always valid");
    }

    /// Makes the snake with that index give up on the next step.
    pub fn give_up(&mut self, index: usize) {
        self.set_giving_up(index, true);
    }

    /// With `respawn`, lets a snake that has given up come back, as it would after a crash.
    pub fn come_back(&mut self, index: usize) {
        self.set_giving_up(index, false);
    }

    fn set_giving_up(&mut self, index: usize, gives_up: bool) {
        let mut snakes = self.world.query::<(&Snake, &mut TurnQueue)>();
        for (snake, mut queue) in snakes.iter_mut(&mut self.world) {
            if snake.index == index {
                queue.gives_up = gives_up;
            }
        }
    }

    pub fn step(&mut self) {
        // The first and last lines do what `App::update` does around a step. Without them, old
        // messages and the records of removed components would pile up.
        self.world.run_schedule(First);
        self.world.run_schedule(FixedUpdate);
        self.world.clear_trackers();
    }
}

/// `In` is the argument that a system is given when it is run by hand.
fn press_turn(In((index, turn)): In<(usize, Direction)>, snakes: Query<(&Snake, &mut TurnQueue)>) {
    for (snake, mut queue) in snakes {
        if snake.index == index {
            queue.press(turn, snake);
        }
    }
}
