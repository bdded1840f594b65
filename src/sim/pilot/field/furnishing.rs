//! Puts on a field what a pilot sees. Whatever stops a twin stops its snake too.

use super::{Body, Field, Food, Ground, Spot};
use crate::sim::game::Snake;
use crate::sim::rules::Direction;
use crate::sim::rules::options::MAX_SNAKES;

impl Field {
    pub fn clear(&mut self) {
        for ground in &mut self.ground {
            *ground = Ground {
                is_gap: ground.is_gap,
                ..Ground::default()
            };
        }
        while let Some((spot, way, exit)) = self.diversions.pop() {
            self.exits[spot][way as usize] = exit;
        }
        self.put_wall(self.area());
        self.bodies = [None; MAX_SNAKES];
        self.menu.clear();
        if self.area() % 2 == 1 && self.is_mirrored {
            self.put_wall(self.area() / 2);
        }
    }

    pub fn put_wall(&mut self, spot: Spot) {
        for spot in [spot, self.image(spot)] {
            let ground = &mut self.ground[spot];
            (ground.owner, ground.food, ground.opens) = (None, None, u32::MAX);
        }
    }

    pub fn put_blast(&mut self, spot: Spot, step: u32) {
        for spot in [spot, self.image(spot)] {
            self.ground[spot].blasts |= 1u8.unbounded_shl(step);
        }
    }

    pub fn reserve(&mut self, spot: Spot) {
        for spot in [spot, self.image(spot)] {
            self.ground[spot].is_reserved = true;
        }
    }

    pub fn put_food(&mut self, spot: Spot, food: Food) {
        for spot in [spot, self.image(spot)] {
            if self.ground[spot].food.replace(food).is_none() {
                self.menu.push(spot);
            }
        }
    }

    /// A step that way from `from` leads to `to`, or with `None` is fatal.
    pub fn divert(&mut self, from: Spot, way: Direction, to: Option<Spot>) {
        let to = to.unwrap_or(self.area());
        let opposite = self
            .is_mirrored
            .then(|| (self.image(from), way.opposite(), self.image(to)));
        for (from, way, to) in opposite.into_iter().chain([(from, way, to)]) {
            let exit = std::mem::replace(&mut self.exits[from][way as usize], to as u32);
            self.diversions.push((from, way, exit));
        }
    }

    /// `spots` are tail first.
    pub fn put_snake(&mut self, snake: &Snake, spots: impl Iterator<Item = Spot>) {
        let mut body = Body {
            head: 0,
            heading: snake.heading,
            length: snake.growing,
            steps: 0,
            may_reverse: snake.body.len() == 1,
        };
        let kept = &mut Vec::new();
        for spot in spots {
            body.head = spot;
            body.length += 1;
            self.cover(snake.index, body);
            kept.extend(self.traits.swaps_ends.then_some(spot));
        }
        self.bodies[snake.index] = Some(body);
        self.spines[snake.index] = std::mem::take(kept);
    }
}
