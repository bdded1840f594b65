//! The quickest route to food, through any spot that a tail leaves in time.

use super::field::{Field, Spot};
use crate::sim::rules::Direction;

/// Among other snakes a route is planned on every step, so on a board larger than this it may only
/// lead toward the food.
const MOST_VISITS: usize = 2_500;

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
    let mut queue = Vec::with_capacity(field.area().min(MOST_VISITS));
    for way in first_ways
        .into_iter()
        .filter(|way| !field.is_reserved(field.ahead(who, *way)))
    {
        let spot = field.ahead(who, way);
        seen[spot] = true;
        queue.push(Visit {
            spot,
            step: 1,
            way,
            from: None,
        });
    }
    let horizon = if field.is_alone(who) {
        usize::MAX
    } else {
        MOST_VISITS
    };
    for next in 0..horizon {
        let &Visit {
            spot, step, way, ..
        } = queue.get(next)?;
        if field.food(spot).is_some() {
            return Some(trace_back(&queue, &queue[next]));
        }
        let (exits, step, from) = (field.exits(spot), step + 1, Some(next));
        // Straight on first, so that a route has few bends: `^ 0` is the same way, `^ 1` its opposite.
        for turn in 0..4 {
            let way = Direction::ALL[way as usize ^ turn];
            let spot = exits[way as usize];
            if field.can_enter(spot, step) && !seen[spot] && !field.is_reserved(spot) {
                seen[spot] = true;
                queue.push(Visit {
                    spot,
                    step,
                    way,
                    from,
                });
            }
        }
    }
    let head = field.body(who).head;
    let food = *(field.menu.iter()).min_by_key(|&&food| field.distance(head, food))?;
    let nearest = (queue.iter()).min_by_key(|visit| field.distance(visit.spot, food))?;
    Some(trace_back(&queue, nearest))
}

fn trace_back(queue: &[Visit], last: &Visit) -> Route {
    let backwards = std::iter::successors(Some(last), |visit| Some(&queue[visit.from?]));
    let mut ways: Vec<Direction> = backwards.map(|visit| visit.way).collect();
    ways.reverse();
    Route {
        ways,
        end: last.spot,
    }
}
