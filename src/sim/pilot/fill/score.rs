//! Scores a route by its own steps, and by the trouble that it leaves for the apples to come.

use super::streets::Streets;
use super::timetable::Timetable;

/// The other weights were tuned against this one on a 30x30 board.
pub const SCORE_PER_STEP: u64 = 256;
/// A wait for the next apple counts double, as the route taken is seldom the quickest one.
const SCORE_PER_WAIT: u64 = 2 * SCORE_PER_STEP;
/// Each step of a wait counts this much more than the last, as floor that is far off stays so for
/// several apples.
const WAIT_GROWTH: u64 = 1;
/// A junction with one way left makes later routes longer. At most this many steps of that count.
const NARROWING_HORIZON: u32 = 300;

/// Scores the route that `table` has been advanced along, which ends on an apple. Lower is better.
/// The search marks its way in `table`, which must be rewound before it is used again.
pub fn score(streets: &Streets, table: &mut Timetable) -> u64 {
    let own_steps = u64::from(table.now) * SCORE_PER_STEP;
    own_steps + narrowing(streets, table) + mean_wait(streets, table)
}

/// Adds up how long the body blocks one of the ways into a free spot, which favours lying compact.
fn narrowing(streets: &Streets, table: &Timetable) -> u64 {
    let mut total = 0;
    for (&[round, across], &opens) in streets.entries.iter().zip(&table.opens) {
        if opens < table.now {
            let both_open = table.opens[round].max(table.opens[across]);
            let blocked_steps = both_open.saturating_sub(table.now);
            total += u64::from(blocked_steps.min(NARROWING_HORIZON));
        }
    }
    total
}

/// Returns the cost of reaching the next apple, averaged over the spots where it may appear.
///
/// This is a breadth-first search in which every step costs something for each free spot that has
/// not been reached yet.
fn mean_wait(streets: &Streets, table: &mut Timetable) -> u64 {
    let length_after_meal = u64::from(table.length) + 1;
    let free_spots = (streets.spot_count() as u64).saturating_sub(length_after_meal);
    let mut unreached = free_spots;
    let mut total = 0;
    // The queue has room for the head twice, and for a write that is not kept.
    let mut queue = vec![table.head; streets.area() + 2];
    let mut queue_start = 0;
    let mut queue_end = 1;
    // The meal holds the tail back, so the timetable runs a step behind the head from here.
    let mut step = table.now;
    while queue_start < queue_end && unreached > 0 {
        total += unreached * (SCORE_PER_WAIT + WAIT_GROWTH * u64::from(step - table.now));
        let layer = queue_start..queue_end;
        queue_start = queue_end;
        for place in layer {
            // This loop has no branches, which the processor would mostly mispredict. Every exit
            // is written to the queue, and the queue only grows over those that can be entered.
            for exit in streets.exits[queue[place]] {
                let opens = table.opens[exit];
                let can_enter = opens <= step;
                let is_free = opens < table.now;
                unreached = unreached.saturating_sub(u64::from(is_free));
                table.opens[exit] = if can_enter { u32::MAX } else { opens };
                queue[queue_end] = exit;
                queue_end += usize::from(can_enter);
            }
        }
        step += 1;
    }
    total / free_spots.max(1)
}
