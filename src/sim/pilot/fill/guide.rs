//! A map of the cost from each spot to an apple, and the route that comes of following it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::apples::Apples;
use super::streets::{ACROSS, ROUND, Spot, Streets};
use super::timetable::Timetable;

/// The cost of a plain step, and so the unit of a [`Style`]'s tolls.
const STEP: u32 = 8;

/// What a guide assumes and prefers. No one style suits every position.
pub struct Style {
    /// The step on which it expects to eat. A later one opens ways that the tail has yet to leave.
    pub arrival: u32,
    /// Floor that is cut off for no more steps than this does not count as cut off.
    pub patience: u32,
    /// The toll for cutting floor off.
    pub cut_toll: u32,
    /// The toll for a junction that the body is not in yet, which makes routes hug the body.
    pub open_toll: u32,
}

pub struct Guide<'a> {
    streets: &'a Streets,
    apples: &'a Apples,
    costs: Vec<u32>,
}

impl<'a> Guide<'a> {
    /// Runs Dijkstra's algorithm backward from the apples, in time as well as in space.
    pub fn new(streets: &'a Streets, table: &Timetable, apples: &'a Apples, style: &Style) -> Self {
        let mut costs = vec![u32::MAX; streets.exits.len()];
        let mut steps = vec![style.arrival; streets.exits.len()];
        let mut frontier = BinaryHeap::new();
        for &spot in &apples.spots {
            costs[spot] = 0;
            frontier.push(Reverse((0, spot)));
        }
        while let Some(Reverse((cost, spot))) = frontier.pop() {
            if cost > costs[spot] {
                continue;
            }
            let step = steps[spot];
            let step_before = step.saturating_sub(1);
            for way in [ROUND, ACROSS] {
                let (from, other) = (streets.entries[spot][way], streets.entries[spot][1 - way]);
                let toll = if other == from || table.opens[other] > step {
                    0
                } else if table.cut_lasts(streets, way, spot, step) > style.patience {
                    style.open_toll + style.cut_toll
                } else {
                    style.open_toll
                };
                let total = cost + STEP + toll;
                if table.opens[from] <= step_before && total < costs[from] {
                    costs[from] = total;
                    steps[from] = step_before;
                    frontier.push(Reverse((total, from)));
                }
            }
        }
        Self {
            streets,
            apples,
            costs,
        }
    }

    /// Advances `table` to an apple and returns the route, unless that takes over `limit` steps.
    ///
    /// The map's times are only estimates, so each step is checked against the true ones. Rather
    /// than cut floor off for more than `patience` steps, the route goes in and covers that floor.
    pub fn follow(&self, table: &mut Timetable, patience: u32, limit: u64) -> Option<Vec<Spot>> {
        let mut route = Vec::new();
        for _ in 0..limit {
            let exits = self.streets.exits[table.head];
            let drawback = |&way: &usize| {
                let cut = table.cut_lasts(self.streets, way, exits[way], table.now + 1);
                (cut.saturating_sub(patience), self.costs[exits[way]])
            };
            let way = [ROUND, ACROSS]
                .into_iter()
                .filter(|&way| table.can_enter(exits[way]))
                .min_by_key(drawback)?;
            table.advance(self.streets, exits[way]);
            route.push(exits[way]);
            if self.apples.lie_on(exits[way]) {
                return Some(route);
            }
        }
        None
    }
}
