//! The quickest route to an apple, through any spot that the tail leaves in time.

use super::streets::{Spot, Streets};
use super::timetable::Timetable;
use crate::sim::rules::Cell;

pub struct Apples {
    pub spots: Vec<Spot>,
    on_spot: Vec<bool>,
}

impl Apples {
    pub fn new(streets: &Streets, cells: &[Cell]) -> Self {
        let spots: Vec<Spot> = cells.iter().map(|&cell| streets.spot(cell)).collect();
        let mut on_spot = vec![false; streets.exits.len()];
        for &spot in &spots {
            on_spot[spot] = true;
        }
        Self { spots, on_spot }
    }

    pub fn lie_on(&self, spot: Spot) -> bool {
        self.on_spot[spot]
    }

    /// A breadth-first search. It meets no apple before the last step, so the tail keeps time.
    pub fn quickest_route(&self, streets: &Streets, table: &Timetable) -> Option<Vec<Spot>> {
        let mut opens = table.opens.clone();
        // A spot, the step it is reached on, and where in the queue it was reached from.
        let mut queue = vec![(table.head, 0, 0)];
        let mut next = 0;
        while next == 0 || !self.lie_on(queue.get(next)?.0) {
            let (spot, step, _) = queue[next];
            for exit in streets.exits[spot] {
                if opens[exit] <= step + 1 {
                    opens[exit] = u32::MAX;
                    queue.push((exit, step + 1, next));
                }
            }
            next += 1;
        }
        let mut route = Vec::new();
        while next > 0 {
            route.push(queue[next].0);
            next = queue[next].2;
        }
        route.reverse();
        Some(route)
    }
}
