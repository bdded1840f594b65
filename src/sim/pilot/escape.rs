//! Whether a snake can stay alive after some moves, and which next move is safest.

use super::field::{Field, Food, Spot};
use crate::sim::rules::Direction;

/// A new apple may appear on the way out and hold the tail back by a step.
const SPARE_STEPS: u32 = 1;
/// Among other snakes, a path this much longer than the snake will do: the board changes too much
/// meanwhile to be worth searching further on every step.
const FORESEEABLE_STEPS: u32 = 50;
/// The spare cells that it wants once it has left its statue behind.
const ROOM_BESIDE_STONE: u32 = 12;
/// A longer snake counts as this long, so that the search costs no more for it.
const LONGEST_FORESEEN: u32 = 1000;

/// From worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outlook {
    /// No way out was found; the longest try lasts until this step.
    Trapped(u32),
    /// Another snake could make the very next step fatal.
    Contested(Chance),
    /// The head can get back on its own trail just as the tail leaves it.
    Tight,
    /// It can do so with time to spare, and then go round for ever.
    Clear,
}

/// That another snake makes a given move, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Chance {
    Likely,
    Even,
    Slim,
}

/// What `me` can expect once it has followed `route`, which is not empty.
pub fn outlook(field: &mut Field, me: usize, route: &[Direction]) -> Outlook {
    if field.traits.is_immortal {
        return Outlook::Clear;
    }
    let found = field.after(me, &[], |field| {
        for &way in route {
            let steps = field.body(me).steps;
            // A route may cross that of its own twin.
            if !field.can_enter(field.ahead(me, way), steps + 1) {
                return Outlook::Trapped(steps);
            }
            field.advance(me, way);
        }
        match field.traits.swaps_ends && field.last_food() == Some(Food::Apple) {
            true => seek_own_trail(&mut field.with_ends_swapped(me), me),
            false => seek_own_trail(field, me),
        }
    });
    let spot = field.ahead(me, route[0]);
    let threats = field
        .opponents(me)
        .map(|other| threat(field, me, other, spot));
    threats.fold(found, Outlook::min)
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

/// The best that `me` can hope for on `spot`, given where the head of `other` may go.
fn threat(field: &Field, me: usize, other: usize, spot: Spot) -> Outlook {
    let heading = field.body(other).heading;
    let threat_of = |way| {
        let aim = field.ahead(other, way);
        let may_stay = field.traits.swaps_ends || field.food(aim) == Some(Food::Apple);
        let holds_tail = may_stay && field.is_trail(other, spot, 0);
        let trades_places = aim == field.body(me).head && spot == field.body(other).head;
        if aim != spot && !holds_tail && !trades_places {
            Outlook::Clear
        } else if field.food(aim).is_some() {
            Outlook::Contested(Chance::Likely)
        } else if way == heading {
            Outlook::Contested(Chance::Even)
        } else {
            Outlook::Contested(Chance::Slim)
        }
    };
    (field.open_ways(other).map(threat_of)).fold(Outlook::Clear, Outlook::min)
}

/// A depth-first search that tries each spot once. It takes the narrowest way first, which makes
/// its path long, so it also finds the escapes that coil up in a pocket until the tail has passed.
fn seek_own_trail(field: &mut Field, me: usize) -> Outlook {
    let first_step = field.body(me).steps;
    let has_pushed = field.last_food() == Some(Food::Pushed);
    let length = field.body(me).length.min(LONGEST_FORESEEN);
    let far_enough = (!field.is_alone(me)).then_some(first_step + length + FORESEEABLE_STEPS);
    // A trail of stone never opens again, so after a meal there only has to be room.
    let mut clear_of_stone = None;
    let mut tried = vec![false; field.area()];
    let mut best = Outlook::Trapped(first_step);
    loop {
        let step = field.body(me).steps + 1;
        if field.traits.petrifies && field.last_food() == Some(Food::Apple) {
            clear_of_stone.get_or_insert(step + length + ROOM_BESIDE_STONE);
        }
        if [far_enough, clear_of_stone].contains(&Some(step)) {
            return Outlook::Clear;
        }
        let mut narrowest: Option<(usize, Direction)> = None;
        for way in field.open_ways(me) {
            let spot = field.ahead(me, way);
            if field.food(spot) == Some(Food::Pushed) || (has_pushed && field.is_reserved(spot)) {
                continue;
            } else if field.is_trail(me, spot, first_step) {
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
