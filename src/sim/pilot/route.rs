//! Finds the quickest route to food, through any cell that a tail leaves in time.

use super::scratch::{CellIndex, ScratchBoard};
use crate::sim::rules::Direction::{self, Down, Left, Right, Up};

/// Among other snakes a route is planned on every step, so the search stops after this many cells.
/// On a larger board the route may then only lead toward the food.
const MOST_VISITS: usize = 2_500;

pub struct Route {
    /// The moves, first step first. There is at least one.
    pub ways: Vec<Direction>,
    pub end: CellIndex,
}

/// A cell that the search has reached, and how it got there.
#[derive(Clone, Copy)]
struct CellVisit {
    cell: CellIndex,
    step: u32,
    way: Direction,
    /// The place in the queue of the visit that led here.
    from: Option<usize>,
}

/// A breadth-first search for a route that starts with one of `first_ways`. Of two equally quick
/// routes, the one whose first move is listed earlier wins.
pub fn quickest_route(
    scratch: &ScratchBoard,
    who: usize,
    first_ways: impl IntoIterator<Item = Direction>,
) -> Option<Route> {
    if scratch.food.is_empty() {
        return None;
    }
    let head = scratch.snake(who).head;
    let mut seen = vec![false; scratch.area()];
    seen[head] = true;
    let mut queue = Vec::with_capacity(scratch.area().min(MOST_VISITS));
    for way in first_ways {
        let cell = scratch.ahead(who, way);
        if !scratch.is_reserved(cell) {
            seen[cell] = true;
            queue.push(CellVisit {
                cell,
                step: 1,
                way,
                from: None,
            });
        }
    }

    let most_visits = if scratch.is_alone(who) {
        usize::MAX
    } else {
        MOST_VISITS
    };
    for place in 0..most_visits {
        let visit = *queue.get(place)?;
        if scratch.food_at(visit.cell).is_some() {
            return Some(trace_back(&queue, visit));
        }
        let exits = scratch.exits(visit.cell);
        let step = visit.step + 1;
        for &way in straight_on_first(visit.way) {
            let cell = exits[way as usize];
            if scratch.can_enter(cell, step) && !seen[cell] && !scratch.is_reserved(cell) {
                seen[cell] = true;
                queue.push(CellVisit {
                    cell,
                    step,
                    way,
                    from: Some(place),
                });
            }
        }
    }
    route_toward_food(scratch, head, &queue)
}

/// Trying straight on first gives a route few bends.
fn straight_on_first(heading: Direction) -> &'static [Direction; 4] {
    match heading {
        Up => &[Up, Down, Left, Right],
        Down => &[Down, Up, Right, Left],
        Left => &[Left, Right, Up, Down],
        Right => &[Right, Left, Down, Up],
    }
}

/// Returns the route to whichever visited cell is closest to the nearest food.
fn route_toward_food(
    scratch: &ScratchBoard,
    head: CellIndex,
    queue: &[CellVisit],
) -> Option<Route> {
    let foods = scratch.food.iter().copied();
    let food = foods.min_by_key(|&food| scratch.distance(head, food))?;
    let visits = queue.iter().copied();
    let closest = visits.min_by_key(|visit| scratch.distance(visit.cell, food))?;
    Some(trace_back(queue, closest))
}

/// Returns the moves that led the search to `last`.
fn trace_back(queue: &[CellVisit], last: CellVisit) -> Route {
    let mut ways = vec![last.way];
    let mut visit = last;
    while let Some(from) = visit.from {
        visit = queue[from];
        ways.push(visit.way);
    }
    ways.reverse();
    Route {
        ways,
        end: last.cell,
    }
}
