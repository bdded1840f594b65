//! The game as it probably is by now: the known game, played on as if nobody else had turned since.
//!
//! When that proves wrong, the known game is restored and played on again. This is called a rollback.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;

use crate::net::protocol::{SEATS, SeatAction, SeatMove};
use crate::sim::game::{Capture, Dangers, DiedOn, Move, RunKind, Snake, TurnQueue};
use crate::sim::pilot;
use crate::sim::rules::{Direction, Rules};
use crate::sim::simulation::Simulation;

/// The moves that the known game has not played yet.
#[derive(Default)]
pub(super) struct Moves {
    /// Those to which the server has given a step, by step and seat.
    pub confirmed: BTreeMap<(u32, u8), SeatAction>,
    /// Our own that are still on their way, each with the step that it will probably get.
    pub unconfirmed: VecDeque<SeatMove>,
}

impl Moves {
    fn at(&self, step: u32, seat: u8) -> Option<SeatAction> {
        let mut own = self.unconfirmed.iter();
        let own = own.find(|made| made.step == step && made.seat == seat);
        let confirmed = self.confirmed.get(&(step, seat)).copied();
        confirmed.or(own.map(|made| made.action))
    }

    /// Takes the game's next step, with the moves for that step.
    pub fn play_step(&self, game: &mut Simulation) {
        let step = game.progress().step + 1;
        for seat in 0..SEATS {
            match self.at(step, seat as u8) {
                Some(SeatAction::Up) => game.press(seat, Direction::Up),
                Some(SeatAction::Down) => game.press(seat, Direction::Down),
                Some(SeatAction::Left) => game.press(seat, Direction::Left),
                Some(SeatAction::Right) => game.press(seat, Direction::Right),
                Some(SeatAction::GiveUp) if living_snakes(game).contains(&seat) => {
                    game.give_up(seat);
                }
                Some(SeatAction::GiveUp) | None => {}
            }
        }
        game.step();
    }
}

pub(super) fn turn_to(way: Direction) -> SeatAction {
    match way {
        Direction::Up => SeatAction::Up,
        Direction::Down => SeatAction::Down,
        Direction::Left => SeatAction::Left,
        Direction::Right => SeatAction::Right,
    }
}

/// The indices of the snakes that are alive.
pub(super) fn living_snakes(game: &mut Simulation) -> Vec<usize> {
    let mut snakes = game.world.query::<&Snake>();
    let living = snakes.iter(&game.world).filter(|snake| snake.is_alive());
    living.map(|snake| snake.index).collect()
}

pub(super) struct Prediction {
    pub game: Simulation,
    /// The step that this client has come to. The game stays behind if it seems to have ended.
    pub step: u32,
}

impl Prediction {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let mut game = Simulation::new(pilot::plugin);
        game.start_for(RunKind::Live, rules, seed);
        Self { game, step: 0 }
    }

    pub fn advance(&mut self, moves: &Moves) {
        self.step += 1;
        if self.game.progress().can_step() {
            moves.play_step(&mut self.game);
        }
    }

    /// Restores the known game and plays on. The snakes of `dodgers` turn away from a crash.
    pub fn roll_back(&mut self, known: &Simulation, moves: &Moves, dodgers: &[usize]) {
        Capture::of(&known.world).restore(&mut self.game.world);
        self.step = self.step.max(known.progress().step);
        while self.game.progress().can_step() && self.game.progress().step < self.step {
            let step = self.game.progress().step + 1;
            for &seat in dodgers {
                if moves.at(step, seat as u8).is_none() {
                    let dodged = self.game.world.run_system_cached_with(dodge, seat);
                    dodged.expect("a game has been started");
                }
            }
            moves.play_step(&mut self.game);
        }
    }

    /// The game to show, in which nobody has crashed who is alive in the known game.
    ///
    /// People mostly turn at the last moment, so a snake of `guests` that seems to crash is shown
    /// taking a safe way. Any other, and one with no safe way, stands still until the truth is known.
    pub fn shown(&mut self, known: &mut Simulation, moves: &Moves, guests: &[usize]) -> Capture {
        let predicted = Capture::of(&self.game.world);
        let known_alive = living_snakes(known);
        let predicted_alive = living_snakes(&mut self.game);
        if predicted_alive.len() == known_alive.len() {
            return predicted;
        }
        let mut dodgers = guests.to_vec();
        dodgers.retain(|seat| !predicted_alive.contains(seat));
        self.roll_back(known, moves, &dodgers);
        let world = &mut self.game.world;
        let hidden = world.run_system_cached_with(hide_crashes, known_alive);
        hidden.expect("a query is always valid");
        let shown = Capture::of(world);
        predicted.restore(world);
        shown
    }
}

fn dodge(In(seat): In<usize>, snakes: Query<(&Snake, &mut TurnQueue)>, dangers: Dangers) {
    for (snake, mut queue) in snakes {
        if snake.index == seat && snake.is_alive() {
            let ways = dangers.safest_ways(snake);
            if !ways.contains(&snake.heading) {
                queue.press(ways[0], snake);
            }
        }
    }
}

fn hide_crashes(
    In(known_alive): In<Vec<usize>>,
    snakes: Query<(Entity, &mut Snake, &mut Move)>,
    mut commands: Commands,
) {
    for (entity, mut snake, mut last_move) in snakes {
        if known_alive.contains(&snake.index) {
            snake.death = None;
            last_move.crash = None;
            commands.entity(entity).remove::<DiedOn>();
        }
    }
}
