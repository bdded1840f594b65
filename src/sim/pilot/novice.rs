//! The easy rival: it runs at the food, looks no further, and sometimes turns late.

use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::field::Field;
use super::route::quickest;
use crate::sim::rules::Direction;

/// How seldom it overshoots a turn where that only costs time.
const OVERSHOOT_ODDS: u32 = 4;
/// How seldom it misses a turn that it needs to live.
const BLUNDER_ODDS: u32 = 60;
/// It makes no such blunder while short, so that a round is not over as it begins.
const CLUMSY_LENGTH: u32 = 10;

#[derive(Clone)]
pub struct Novice {
    dice: WyRand,
}

impl Novice {
    pub fn new(dice: WyRand) -> Self {
        Self { dice }
    }

    pub fn steer(&mut self, field: &Field, me: usize) -> Direction {
        let body = field.body(me);
        let Some(first_open) = field.open_ways(me).next() else {
            return body.heading;
        };
        let is_late = if first_open == body.heading {
            self.dice.random_ratio(1, OVERSHOOT_ODDS)
        } else {
            self.dice.random_ratio(1, BLUNDER_ODDS) && body.length >= CLUMSY_LENGTH
        };
        if is_late {
            return body.heading;
        }
        quickest(field, me, field.open_ways(me)).map_or(first_open, |route| route.ways[0])
    }
}
