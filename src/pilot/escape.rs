//! Whether a snake can stay alive after some moves, and which next move is safest.

use super::field::{Field, Food, Spot};
use crate::rules::Direction;

/// A new apple may appear on the way out and hold the tail back by a step.
const SPARE_STEPS: u32 = 1;

/// From worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// No way out was found; the longest try lasts until this step.
    Trapped(u32),
    /// Another snake could make the very next step fatal.
    Contested,
    /// The head can get back on its own trail just as the tail leaves it.
    Tight,
    /// It can do so with time to spare, and then go round for ever.
    Clear,
}

/// What `me` can expect once it has followed `route`, which is not empty.
pub fn outlook(field: &mut Field, me: usize, route: &[Direction]) -> Outlook {
    let found = field.after(me, route, |field| seek_own_trail(field, me));
    if is_contested(field, me, field.ahead(me, route[0])) {
        found.min(Outlook::Contested)
    } else {
        found
    }
}

/// The moves that share the best outlook, straight on first; none if every move is fatal.
pub fn safest_ways(field: &mut Field, me: usize) -> Vec<Direction> {
    let rated: Vec<_> = (field.open_ways(me))
        .map(|way| (outlook(field, me, &[way]), way))
        .collect();
    let best = rated.iter().map(|(outlook, _)| *outlook).max();
    let safest = rated
        .into_iter()
        .filter(|(outlook, _)| Some(*outlook) == best);
    safest.map(|(_, way)| way).collect()
}

/// Whether another head can enter `spot` too, or keep its tail there by eating.
fn is_contested(field: &Field, me: usize, spot: Spot) -> bool {
    field.opponents(me).any(|other| {
        let holds_tail =
            |aim| field.owner(spot) == Some(other) && field.food(aim) == Some(Food::Apple);
        let mut aims = field.open_ways(other).map(|way| field.ahead(other, way));
        aims.any(|aim| aim == spot || holds_tail(aim))
    })
}

/// A depth-first search that tries each spot once. It takes the narrowest way first, which makes
/// its path long, so it also finds the escapes that coil up in a pocket until the tail has passed.
fn seek_own_trail(field: &mut Field, me: usize) -> Outlook {
    let first_step = field.body(me).steps;
    let mut tried = vec![false; field.area()];
    let mut best = Outlook::Trapped(first_step);
    loop {
        let step = field.body(me).steps + 1;
        let mut narrowest: Option<(usize, Direction)> = None;
        for way in field.open_ways(me) {
            let spot = field.ahead(me, way);
            if field.owner(spot) == Some(me) {
                if field.opens(spot) + SPARE_STEPS <= step {
                    return Outlook::Clear;
                }
                best = Outlook::Tight;
            } else if !tried[spot] {
                let is_open = |exit: &&Spot| field.opens(**exit) <= step + 1;
                let width = field.exits(spot).iter().filter(is_open).count();
                if narrowest.is_none_or(|(least, _)| width < least) {
                    narrowest = Some((width, way));
                }
            }
        }
        if let Some((_, way)) = narrowest {
            tried[field.ahead(me, way)] = true;
            field.advance(me, way);
            best = best.max(Outlook::Trapped(step));
        } else if step - 1 > first_step {
            field.retract();
        } else {
            return best;
        }
    }
}
