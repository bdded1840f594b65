//! Finds the quickest route along the streets to an apple, through any spot that the tail leaves
//! in time.

use super::streets::{Spot, Streets};
use super::timetable::Timetable;
use crate::sim::rules::Cell;

/// Where the apples are, both as a list and as a table to look a spot up in.
pub struct AppleSpots {
    pub spots: Vec<Spot>,
    has_apple: Vec<bool>,
}

/// A spot that the search has reached, and how it got there.
#[derive(Clone, Copy)]
struct SpotVisit {
    spot: Spot,
    step: u32,
    /// The place in the queue of the visit that led here.
    from: usize,
}

impl AppleSpots {
    pub fn new(streets: &Streets, cells: &[Cell]) -> Self {
        let spots: Vec<Spot> = cells.iter().map(|&cell| streets.spot(cell)).collect();
        let mut has_apple = vec![false; streets.area()];
        for &spot in &spots {
            has_apple[spot] = true;
        }
        Self { spots, has_apple }
    }

    pub fn contains(&self, spot: Spot) -> bool {
        self.has_apple[spot]
    }

    /// A breadth-first search. The route meets no apple before its last step, so the tail keeps
    /// to the timetable.
    pub fn quickest_route(&self, streets: &Streets, table: &Timetable) -> Option<Vec<Spot>> {
        let mut opens = table.opens.clone();
        let mut queue = vec![SpotVisit {
            spot: table.head,
            step: 0,
            from: 0,
        }];
        let mut place = 0;
        while let Some(&visit) = queue.get(place) {
            if place > 0 && self.contains(visit.spot) {
                return Some(trace_back(&queue, place));
            }
            let step = visit.step + 1;
            for spot in streets.exits[visit.spot] {
                if opens[spot] <= step {
                    // Closing the spot keeps the search from visiting it again.
                    opens[spot] = u32::MAX;
                    queue.push(SpotVisit {
                        spot,
                        step,
                        from: place,
                    });
                }
            }
            place += 1;
        }
        None
    }
}

/// Returns the spots that led the search from the head to the visit at `place`.
fn trace_back(queue: &[SpotVisit], mut place: usize) -> Vec<Spot> {
    let mut route = Vec::new();
    while place > 0 {
        route.push(queue[place].spot);
        place = queue[place].from;
    }
    route.reverse();
    route
}
