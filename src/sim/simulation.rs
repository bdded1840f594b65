//! A second game in a world of its own, stepped by hand: for `simulate`, checks, seeking and ghosts.

use std::sync::OnceLock;

use bevy::ecs::error::ErrorHandler;
use bevy::ecs::message::message_update_system;
use bevy::prelude::*;

use crate::sim::game::{self, Progress, RunKind, Snake, StartGame, TurnQueue};
use crate::sim::rules::{Direction, Rules};

/// What becomes of a system's error. Until this is set, it is a panic.
static ERROR_HANDLER: OnceLock<ErrorHandler> = OnceLock::new();
/// Tidying up costs a third of a step, and can wait for this many.
const STEPS_BETWEEN_TIDYING: u32 = 64;

/// A Bevy `World` holds all the entities and resources of a game. Nothing ties a world to a window
/// or a clock, so this one can run steps as fast as they are asked for.
pub struct Simulation {
    pub world: World,
    /// The `FixedUpdate` schedule. Keeping it here spares each step finding it in the world.
    pub schedule: Schedule,
    queues: QueryState<(&'static Snake, &'static mut TurnQueue)>,
    untidied_steps: u32,
}

impl Simulation {
    /// Makes a world with the game's systems and those of `plugins`. No game is started yet.
    pub fn new<M>(plugins: impl bevy::app::Plugins<M>) -> Self {
        let mut app = App::empty();
        if let Some(handler) = ERROR_HANDLER.get() {
            app.set_error_handler(*handler);
        }
        app.add_plugins(game::plugin).add_plugins(plugins);
        // The `App` was only needed to add the plugins, whose systems now live in its world.
        let mut world = std::mem::take(app.world_mut());
        let schedule = world.resource_mut::<Schedules>().remove(FixedUpdate);
        Self {
            schedule: schedule.expect("the game has added its stages"),
            queues: world.query(),
            untidied_steps: 0,
            world,
        }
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
        self.tidy_now_and_then();
    }

    pub fn progress(&self) -> &Progress {
        self.world.resource()
    }

    /// Queues a turn for the snake with that index.
    pub fn press(&mut self, index: usize, turn: Direction) {
        if let Some((snake, mut queue)) = self.snake(index) {
            queue.press(turn, snake);
        }
    }

    /// Presses a turn that is meant for the next step alone, in place of any that is still queued.
    pub fn steer(&mut self, index: usize, turn: Direction) {
        if let Some((snake, mut queue)) = self.snake(index) {
            queue.clear();
            queue.press(turn, snake);
        }
    }

    /// Makes the snake with that index give up on the next step.
    pub fn give_up(&mut self, index: usize) {
        self.set_giving_up(index, true);
    }

    /// With `respawn`, lets a snake that has given up come back, as it would after a crash.
    pub fn come_back(&mut self, index: usize) {
        self.set_giving_up(index, false);
    }

    pub fn step(&mut self) {
        self.schedule.run(&mut self.world);
        self.tidy_now_and_then();
    }

    fn set_giving_up(&mut self, index: usize, gives_up: bool) {
        if let Some((_, mut queue)) = self.snake(index) {
            queue.gives_up = gives_up;
        }
    }

    fn snake(&mut self, index: usize) -> Option<(&Snake, Mut<'_, TurnQueue>)> {
        let mut snakes = self.queues.iter_mut(&mut self.world);
        snakes.find(|(snake, _)| snake.index == index)
    }

    /// Does what `App::update` does in each frame. Without it, old messages and the records of
    /// removed components would pile up.
    fn tidy_now_and_then(&mut self) {
        self.untidied_steps += 1;
        if self.untidied_steps < STEPS_BETWEEN_TIDYING {
            return;
        }
        self.untidied_steps = 0;
        self.world
            .run_system_cached(message_update_system)
            .expect("the system needs nothing but the world");
        self.world.clear_trackers();
    }
}
