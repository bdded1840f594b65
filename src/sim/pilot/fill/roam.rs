//! Routes that aim at no apple. Like all routes, they list their first step first.

use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::streets::{ACROSS, ROUND, Spot, Streets};
use super::timetable::Timetable;

/// Returns a route through every free spot, for a snake whose tail is not moving yet.
///
/// This is Hierholzer's algorithm: walk until stuck, then back up and splice in what was missed.
pub fn through_all_free_spots(streets: &Streets, table: &Timetable) -> Vec<Spot> {
    let mut is_free: Vec<bool> = table.opens.iter().map(|&step| step == 0).collect();
    let mut path = vec![table.head];
    let mut route = Vec::new();
    while let Some(&spot) = path.last() {
        if let Some(exit) = streets.exits[spot].into_iter().find(|&exit| is_free[exit]) {
            is_free[exit] = false;
            path.push(exit);
        } else {
            route.push(spot);
            path.pop();
        }
    }
    // The route came out backwards, and ends with the head's own spot.
    route.pop();
    route.reverse();
    route
}

/// Returns a route of `steps` that follows the tail only where there is no free floor to take.
pub fn over_free_floor(streets: &Streets, mut table: Timetable, steps: usize) -> Vec<Spot> {
    let mut route = Vec::with_capacity(steps);
    for _ in 0..steps {
        let exits = streets.exits[table.head];
        let drawback = |kind: usize| {
            let wait = table.opens[exits[kind]].saturating_sub(table.now);
            let cut = table.steps_cut_off(streets, kind, exits[kind], table.now + 1);
            (wait, cut)
        };
        let spot = if drawback(ROUND) <= drawback(ACROSS) {
            exits[ROUND]
        } else {
            exits[ACROSS]
        };
        table.advance(streets, spot);
        route.push(spot);
    }
    route
}

/// Returns a route of one step, by either exit.
pub fn random_step(streets: &Streets, table: &Timetable, rng: &mut WyRand) -> Vec<Spot> {
    let mut exits = streets.exits[table.head];
    if rng.random_ratio(1, 2) {
        exits.reverse();
    }
    for exit in exits {
        if table.can_enter(exit) {
            return vec![exit];
        }
    }
    Vec::new()
}
