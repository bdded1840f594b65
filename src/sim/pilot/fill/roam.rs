//! Routes that aim at no apple. Like all routes, they list their first step first.

use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::streets::{ACROSS, ROUND, Spot, Streets};
use super::timetable::Timetable;

/// A route through every free spot, for a snake whose tail is not moving yet.
///
/// This is Hierholzer's algorithm: walk until stuck, then back up and splice in what was missed.
pub fn tour(streets: &Streets, table: &Timetable) -> Vec<Spot> {
    let mut free: Vec<bool> = table.opens.iter().map(|&step| step == 0).collect();
    let mut menu_stack = vec![table.head];
    let mut backwards = Vec::new();
    while let Some(&spot) = menu_stack.last() {
        if let Some(exit) = streets.exits[spot].into_iter().find(|&exit| free[exit]) {
            free[exit] = false;
            menu_stack.push(exit);
        } else {
            backwards.extend(menu_stack.pop());
        }
    }
    // The first spot is the head's own.
    backwards.into_iter().rev().skip(1).collect()
}

/// A route of `steps` that follows the tail only where there is no free floor to take instead.
pub fn stroll(streets: &Streets, mut table: Timetable, steps: usize) -> Vec<Spot> {
    let step = || {
        let exits = streets.exits[table.head];
        let drawback = |way: usize| {
            let wait = table.opens[exits[way]].saturating_sub(table.now);
            let cut = table.cut_lasts(streets, way, exits[way], table.now + 1);
            (wait, cut)
        };
        let spot = exits[std::cmp::min_by_key(ROUND, ACROSS, |&way| drawback(way))];
        table.advance(streets, spot);
        spot
    };
    std::iter::repeat_with(step).take(steps).collect()
}

/// One step, by either exit.
pub fn wander(streets: &Streets, table: &Timetable, dice: &mut WyRand) -> Vec<Spot> {
    let mut exits = streets.exits[table.head];
    exits.rotate_left(usize::from(dice.random_ratio(1, 2)));
    exits
        .into_iter()
        .filter(|exit| table.can_enter(*exit))
        .take(1)
        .collect()
}
