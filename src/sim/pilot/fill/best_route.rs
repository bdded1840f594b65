//! Tries several routes to an apple and keeps the one with the best score.

use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::apples::AppleSpots;
use super::cost_map::{CostMap, RouteStyle};
use super::score::{SCORE_PER_STEP, score};
use super::streets::{Spot, Streets};
use super::timetable::Timetable;

/// More cost maps than this gain very little.
const MOST_MAPS: usize = 8;
/// The maps for one apple may cover this many spots in all, so that no move stalls a frame.
const SPOT_BUDGET: usize = 12_000;
/// A map may assume that the snake arrives this many steps later than by the best route so far.
const MOST_EXTRA_DELAY: u32 = 100;

/// Returns `quickest`, or a route that is worth its extra steps.
pub fn best_route(
    streets: &Streets,
    start: &Timetable,
    apples: &AppleSpots,
    quickest: Vec<Spot>,
    rng: &mut WyRand,
) -> Vec<Spot> {
    let affordable_maps = (SPOT_BUDGET / streets.spot_count()).min(MOST_MAPS);
    // With more apples the routes are shorter and planned more often, so each gets less thought.
    let maps = affordable_maps.div_ceil(apples.spots.len());
    if maps == 0 {
        return quickest;
    }

    let mut table = start.clone();
    for &spot in &quickest {
        table.advance(streets, spot);
    }
    let soonest_arrival = table.now;
    let mut best_score = score(streets, &mut table);
    let mut best = quickest;

    let mut delay = 0;
    for _ in 0..maps {
        let style = random_style(rng, soonest_arrival + delay);
        let map = CostMap::new(streets, start, apples, &style);
        for patience in [style.patience, u32::MAX] {
            table.rewind_to(start);
            // A longer route would lose to the best one on its steps alone.
            let most_steps = best_score / SCORE_PER_STEP;
            if let Some(route) = map.follow(&mut table, patience, most_steps)
                && route != best
            {
                let route_score = score(streets, &mut table);
                if route_score < best_score {
                    best = route;
                    best_score = route_score;
                }
            }
        }
        let best_delay = (best.len() as u32).saturating_sub(soonest_arrival);
        delay = rng.random_range(0..best_delay + MOST_EXTRA_DELAY);
    }
    best
}

/// The ranges were tuned on a 30x30 board.
fn random_style(rng: &mut WyRand, arrival: u32) -> RouteStyle {
    RouteStyle {
        arrival,
        patience: rng.random_range(0..250),
        cut_toll: rng.random_range(0..1500),
        open_toll: rng.random_range(0..12),
    }
}
