//! The quickest route to food, through any spot that a tail leaves in time.

use super::field::{Field, Spot};
use crate::rules::Direction;

pub struct Route {
    /// First step first; never empty.
    pub ways: Vec<Direction>,
    pub end: Spot,
}

struct Visit {
    spot: Spot,
    step: u32,
    way: Direction,
    /// Where in the queue it was reached from.
    from: Option<usize>,
}

/// A breadth-first search for a route that starts with one of `first_ways`, the earlier the better.
pub fn quickest(
    field: &Field,
    who: usize,
    first_ways: impl IntoIterator<Item = Direction>,
) -> Option<Route> {
    if field.menu.is_empty() {
        return None;
    }
    let mut seen = vec![false; field.area()];
    seen[field.body(who).head] = true;
    let mut queue = Vec::with_capacity(field.area());
    for way in first_ways {
        let spot = field.ahead(who, way);
        seen[spot] = true;
        queue.push(Visit {
            spot,
            step: 1,
            way,
            from: None,
        });
    }
    let mut next = 0;
    while field.food(queue.get(next)?.spot).is_none() {
        let Visit {
            spot, step, way, ..
        } = queue[next];
        let (exits, step, from) = (field.exits(spot), step + 1, Some(next));
        // Straight on first, so that a route has few bends.
        for turn in 0..4 {
            let way = Direction::ALL[way as usize ^ turn];
            let spot = exits[way as usize];
            if field.opens(spot) <= step && !seen[spot] {
                seen[spot] = true;
                queue.push(Visit {
                    spot,
                    step,
                    way,
                    from,
                });
            }
        }
        next += 1;
    }
    let backwards = std::iter::successors(Some(&queue[next]), |visit| Some(&queue[visit.from?]));
    let mut ways: Vec<Direction> = backwards.map(|visit| visit.way).collect();
    ways.reverse();
    Some(Route {
        ways,
        end: queue[next].spot,
    })
}
