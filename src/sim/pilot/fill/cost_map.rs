//! A map of the cost from each spot to an apple, and the route that comes of following that map.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::apples::AppleSpots;
use super::streets::{ACROSS, ROUND, Spot, Streets, other_kind};
use super::timetable::Timetable;

/// The cost of a plain step, and so the unit of a [`RouteStyle`]'s tolls.
const STEP_COST: u32 = 8;

/// What a cost map assumes and prefers. No one style suits every position.
pub struct RouteStyle {
    /// The step on which the snake expects to eat. A later one opens ways that the tail has yet
    /// to leave.
    pub arrival: u32,
    /// Floor that is cut off for no more steps than this does not count as cut off.
    pub patience: u32,
    /// The toll for cutting floor off.
    pub cut_toll: u32,
    /// The toll for a junction that the body is not in yet, which makes routes hug the body.
    pub open_toll: u32,
}

impl RouteStyle {
    /// Returns the toll for entering `spot` on `step`, by its entry of the kind `kind`.
    fn toll(
        &self,
        streets: &Streets,
        table: &Timetable,
        kind: usize,
        spot: Spot,
        step: u32,
    ) -> u32 {
        let entry = streets.entries[spot][kind];
        let other_entry = streets.entries[spot][other_kind(kind)];
        let is_open_junction = other_entry != entry && table.opens[other_entry] <= step;
        if !is_open_junction {
            0
        } else if table.steps_cut_off(streets, kind, spot, step) > self.patience {
            self.open_toll + self.cut_toll
        } else {
            self.open_toll
        }
    }
}

pub struct CostMap<'a> {
    streets: &'a Streets,
    apples: &'a AppleSpots,
    costs: Vec<u32>,
}

impl<'a> CostMap<'a> {
    /// Runs Dijkstra's algorithm backward from the apples, in time as well as in space.
    pub fn new(
        streets: &'a Streets,
        table: &Timetable,
        apples: &'a AppleSpots,
        style: &RouteStyle,
    ) -> Self {
        let mut costs = vec![u32::MAX; streets.area()];
        let mut steps = vec![style.arrival; streets.area()];
        // A `BinaryHeap` pops its greatest item, so `Reverse` makes it pop the cheapest spot.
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
            for kind in [ROUND, ACROSS] {
                let from = streets.entries[spot][kind];
                if table.opens[from] > step_before {
                    continue;
                }
                let total = cost + STEP_COST + style.toll(streets, table, kind, spot, step);
                if total < costs[from] {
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

    /// Advances `table` to an apple and returns the route, unless that takes over `most_steps`.
    ///
    /// The map's times are only estimates, so each step is checked against the true ones. Rather
    /// than cut floor off for more than `patience` steps, the route goes in and covers that floor.
    pub fn follow(
        &self,
        table: &mut Timetable,
        patience: u32,
        most_steps: u64,
    ) -> Option<Vec<Spot>> {
        let mut route = Vec::new();
        for _ in 0..most_steps {
            let spot = self.best_exit(table, patience)?;
            table.advance(self.streets, spot);
            route.push(spot);
            if self.apples.contains(spot) {
                return Some(route);
            }
        }
        None
    }

    /// Returns the open exit that cuts floor off for the least time, or if they tie the cheaper.
    fn best_exit(&self, table: &Timetable, patience: u32) -> Option<Spot> {
        let exits = self.streets.exits[table.head];
        let drawback = |kind: &usize| {
            let spot = exits[*kind];
            let cut = table.steps_cut_off(self.streets, *kind, spot, table.now + 1);
            (cut.saturating_sub(patience), self.costs[spot])
        };
        let kinds = [ROUND, ACROSS].into_iter();
        let open_kinds = kinds.filter(|&kind| table.can_enter(exits[kind]));
        let best_kind = open_kinds.min_by_key(drawback)?;
        Some(exits[best_kind])
    }
}
