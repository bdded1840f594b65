//! The moves that all the snakes are about to make, which collision judges each head against.
//!
//! The lists are sorted, so a head finds who is in its way without asking every other snake.

use bevy::prelude::*;

use super::{Move, Snake};
use crate::sim::rules::Cell;

/// The move that one snake is about to make.
#[derive(Clone, Copy)]
pub struct Plan {
    pub snake: usize,
    from: Cell,
    pub to: Cell,
}

impl Plan {
    /// A snake that stays where it is has no plan.
    pub fn of(snake: &Snake, next: &Move) -> Option<Self> {
        Some(Self {
            snake: snake.index,
            from: next.from,
            to: next.to?,
        })
    }
}

/// Add every plan, then sort, and then ask.
#[derive(Default)]
pub struct Plans {
    by_target: Vec<Plan>,
    leaving_tails: Vec<Entity>,
}

impl Plans {
    pub fn clear(&mut self) {
        self.by_target.clear();
        self.leaving_tails.clear();
    }

    /// The tail of a snake that grows does not leave.
    pub fn add(&mut self, plan: Plan, leaving_tail: Option<Entity>) {
        self.by_target.push(plan);
        if let Some(tail) = leaving_tail {
            self.leaving_tails.push(tail);
        }
    }

    pub fn sort(&mut self) {
        self.by_target
            .sort_unstable_by_key(|plan| (plan.to, plan.snake));
        self.leaving_tails.sort_unstable();
    }

    /// The index of a snake whose head enters the same cell, or trades cells with this one.
    pub fn head_met_by(&self, plan: Plan) -> Option<usize> {
        for other in self.aiming_at(plan.to) {
            if other.snake != plan.snake {
                return Some(other.snake);
            }
        }
        for other in self.aiming_at(plan.from) {
            if other.snake != plan.snake && other.from == plan.to {
                return Some(other.snake);
            }
        }
        None
    }

    /// Whether a segment is a tail that moves on in this step.
    pub fn is_leaving(&self, segment: Entity) -> bool {
        self.leaving_tails.binary_search(&segment).is_ok()
    }

    fn aiming_at(&self, cell: Cell) -> impl Iterator<Item = &Plan> {
        let first = self.by_target.partition_point(|plan| plan.to < cell);
        let rest = self.by_target[first..].iter();
        rest.take_while(move |plan| plan.to == cell)
    }
}
