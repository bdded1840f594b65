//! The novice is the easy rival. It runs at the food, looks no further, and sometimes turns late.

use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::route::quickest_route;
use super::scratch::ScratchBoard;
use crate::sim::rules::Direction;

/// The novice overshoots one in this many of the turns whose loss only costs time.
const OVERSHOOT_ODDS: u32 = 4;
/// The novice misses one in this many of the turns that it needs to live.
const BLUNDER_ODDS: u32 = 60;
/// A shorter novice makes no fatal blunder, so that a round is not over as it begins.
const CLUMSY_LENGTH: u32 = 10;

#[derive(Clone)]
pub struct Novice {
    rng: WyRand,
}

impl Novice {
    pub fn new(rng: WyRand) -> Self {
        Self { rng }
    }

    /// Returns the next move of the snake `me`.
    pub fn steer(&mut self, scratch: &ScratchBoard, me: usize) -> Direction {
        let snake = scratch.snake(me);
        let Some(first_open_way) = scratch.open_ways(me).next() else {
            return snake.heading;
        };
        let can_go_straight = first_open_way == snake.heading;
        let is_late = if can_go_straight {
            self.rng.random_ratio(1, OVERSHOOT_ODDS)
        } else {
            self.rng.random_ratio(1, BLUNDER_ODDS) && snake.length >= CLUMSY_LENGTH
        };
        if is_late {
            return snake.heading;
        }
        match quickest_route(scratch, me, scratch.open_ways(me)) {
            Some(route) => route.ways[0],
            None => first_open_way,
        }
    }
}
