//! What a route costs: its own steps, and the trouble it leaves for the apples to come.

use super::streets::Streets;
use super::timetable::Timetable;

/// The cost of one step. The other weights were tuned against it on a 30x30 board.
pub const STEP: u64 = 256;
/// A wait for the next apple counts double, as the route taken is seldom the quickest one.
const WAIT: u64 = 2 * STEP;
/// A long wait counts for more still, as floor that is far off stays so for several apples.
const WAIT_GROWTH: u64 = 1;
/// A junction with one way left makes later routes longer, for at most this many steps that count.
const NARROWING_HORIZON: u32 = 300;

/// Scores the route that `table` has been advanced along, which ends on an apple. Lower is better.
/// The search marks its way in `table`, which must be rewound before it is used again.
pub fn score(streets: &Streets, table: &mut Timetable) -> u64 {
    u64::from(table.now) * STEP + narrowing(streets, table) + mean_wait(streets, table)
}

/// Adds up how long the body blocks one of the ways into a free spot, which favours lying compact.
fn narrowing(streets: &Streets, table: &Timetable) -> u64 {
    let blocked_for = |spot: usize| table.opens[spot].saturating_sub(table.now);
    (streets.entries.iter().zip(&table.opens))
        .filter(|&(_, &opens)| opens < table.now)
        .map(|(&[round, across], _)| blocked_for(round).max(blocked_for(across)))
        .map(|steps| u64::from(steps.min(NARROWING_HORIZON)))
        .sum()
}

/// The cost of reaching the next apple, averaged over the spots where it may appear.
fn mean_wait(streets: &Streets, table: &mut Timetable) -> u64 {
    let free = (streets.capacity() as u64).saturating_sub(u64::from(table.length) + 1);
    let mut unreached = free;
    let mut total = 0;
    // Room for the head twice, and for a write that is not kept.
    let mut queue = vec![table.head; streets.exits.len() + 2];
    let (mut next, mut end) = (0, 1);
    // The meal holds the tail back, so the timetable runs a step behind the head from here.
    let mut step = table.now;
    while next < end && unreached > 0 {
        total += unreached * (WAIT + WAIT_GROWTH * u64::from(step - table.now));
        let layer = next..end;
        next = end;
        for index in layer {
            // Written without branches, which the processor would mostly mispredict.
            for exit in streets.exits[queue[index]] {
                let opens = table.opens[exit];
                let enters = opens <= step;
                unreached = unreached.saturating_sub(u64::from(opens < table.now));
                table.opens[exit] = if enters { u32::MAX } else { opens };
                queue[end] = exit;
                end += usize::from(enters);
            }
        }
        step += 1;
    }
    total / free.max(1)
}
