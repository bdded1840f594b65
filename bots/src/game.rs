//! One game, and what each step means to the agents in it.

use bevy::ecs::system::SystemState;
use snake::internal::game::{Capture, Outcome, Snapshot};
use snake::internal::pilot;
use snake::internal::replay::{Replay, record};
use snake::internal::rules::{Direction, Rules, Steerer};
use snake::internal::simulation::Simulation;

use crate::planes::{Framing, Scene};

/// What all the games of a batch share.
#[derive(Clone)]
pub struct Terms {
    pub rules: Rules,
    /// The snakes that agents steer.
    pub seats: Vec<usize>,
    pub max_steps: u32,
    pub framing: Framing,
}

impl Terms {
    fn has_only_people(&self) -> bool {
        let mut steerers = self.rules.steerers.iter();
        steerers.all(|steerer| *steerer == Steerer::Person)
    }
}

/// How a game stands for one agent.
#[derive(Clone, Copy, Default)]
pub struct Standing {
    /// The points of the last step, less 1 for dying in it.
    pub reward: f64,
    pub is_terminated: bool,
    pub is_truncated: bool,
    pub score: u32,
    pub length: u32,
    pub action_mask: [bool; 4],
    is_alive: bool,
}

pub struct Game {
    pub simulation: Simulation,
    /// There is one for each of `Terms::seats`, as of the last `observe`.
    pub standings: Vec<Standing>,
    /// A `SystemState` gives a system's parameters to code that is no system.
    scene: SystemState<Scene<'static, 'static>>,
    has_stepped: bool,
}

impl Game {
    pub fn new(terms: &Terms, seed: u64) -> Self {
        // The pilots' systems take memory and time even with nobody to steer.
        let mut simulation = if terms.has_only_people() {
            Simulation::new(record::plugin)
        } else {
            Simulation::new((pilot::plugin, record::plugin))
        };
        simulation.start(terms.rules.clone(), seed);
        Self {
            scene: SystemState::new(&mut simulation.world),
            simulation,
            standings: vec![Standing::default(); terms.seats.len()],
            has_stepped: false,
        }
    }

    /// Plays a game again, up to where it was recorded. The rivals think again too, and so
    /// remember what they did. Returns `None` if it goes another way this time.
    pub fn replayed(terms: &Terms, replay: &Replay) -> Option<Self> {
        let mut game = Self::new(terms, replay.seed);
        for step in 1..=replay.claim.steps {
            for &seat in &terms.seats {
                let turns = &replay.turns[seat];
                if let Ok(due) = turns.binary_search_by_key(&step, |turn| turn.step) {
                    game.simulation.press(seat, turns[due].direction);
                }
            }
            game.simulation.step();
        }
        let mut unseen = vec![0; terms.seats.len() * terms.framing.bytes(&terms.rules.board)];
        game.observe(terms, &mut unseen);
        (game.replay().claim == replay.claim).then_some(game)
    }

    /// A game that goes on from here, as this one would.
    pub fn copy(&mut self, terms: &Terms) -> Self {
        let replay = self.replay();
        let mut copy = Self::new(terms, replay.seed);
        let world = &mut copy.simulation.world;
        Capture::of(&self.simulation.world).restore(world);
        replay.record_on(&mut world.commands());
        world.flush();
        copy.standings.clone_from(&self.standings);
        copy
    }

    pub fn restart(&mut self, terms: &Terms, seed: u64) {
        self.simulation.start(terms.rules.clone(), seed);
    }

    /// After the end of the game, or its last allowed step, this changes nothing.
    pub fn step(&mut self, terms: &Terms, presses: &[Direction]) {
        let progress = self.simulation.progress();
        if !progress.can_step() || progress.step >= terms.max_steps {
            return;
        }
        for (&seat, &press) in terms.seats.iter().zip(presses) {
            self.simulation.steer(seat, press);
        }
        self.simulation.step();
        self.has_stepped = true;
    }

    /// Brings `standings` up to date, and paints each agent's planes into bytes that are all 0.
    pub fn observe(&mut self, terms: &Terms, planes: &mut [u8]) {
        let progress = self.simulation.progress();
        let scene = self.scene.get(&self.simulation.world);
        let scene = scene.expect("a game has been started");
        let bytes_each = planes.len() / terms.seats.len();
        for own in &scene.snakes {
            let Ok(agent) = terms.seats.binary_search(&own.snake.index) else {
                continue;
            };
            let before = self.standings[agent];
            let score = own.score.map_or(0, |score| score.points);
            let is_alive = own.snake.is_alive();
            let mut reward = 0.0;
            if self.has_stepped {
                let has_died = before.is_alive && !is_alive;
                reward = f64::from(score) - f64::from(before.score) - f64::from(has_died);
            }
            let is_out = !is_alive && own.returning.is_none();
            let is_terminated = is_out || progress.outcome != Outcome::Playing;
            let fatal = scene.fatal_actions(&own);
            self.standings[agent] = Standing {
                reward,
                is_terminated,
                is_truncated: !is_terminated && progress.step >= terms.max_steps,
                score,
                length: own.snake.body.len() as u32,
                action_mask: own.action_mask(fatal),
                is_alive,
            };
            let bytes = &mut planes[agent * bytes_each..][..bytes_each];
            scene.paint(&own, fatal, terms.framing, bytes);
        }
        self.has_stepped = false;
    }

    /// Paints the whole board as the first agent would see it, into bytes that are all 0.
    pub fn paint_board(&mut self, terms: &Terms, planes: &mut [u8]) {
        let scene = self.scene.get(&self.simulation.world);
        let scene = scene.expect("a game has been started");
        for own in &scene.snakes {
            if own.snake.index == terms.seats[0] {
                scene.paint(&own, scene.fatal_actions(&own), Framing::WholeBoard, planes);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        let is_done = |standing: &Standing| standing.is_terminated || standing.is_truncated;
        self.standings.iter().all(is_done)
    }

    pub fn state(&mut self) -> Snapshot {
        Snapshot::of(&mut self.simulation.world)
    }

    pub fn replay(&mut self) -> Replay {
        Replay::recorded(&mut self.simulation.world)
    }
}
