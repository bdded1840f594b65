//! Tries several routes to an apple and keeps the one with the best score.

use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::apples::Apples;
use super::guide::{Guide, Style};
use super::score::{STEP, score};
use super::streets::{Spot, Streets};
use super::timetable::Timetable;

/// More guides than this gain very little.
const MOST_GUIDES: usize = 8;
/// How many spots the guides for one apple may map in all, so that no move stalls a frame.
const SPOT_BUDGET: usize = 12_000;

/// The ranges were tuned on a 30x30 board.
fn draw_style(dice: &mut WyRand, arrival: u32) -> Style {
    Style {
        arrival,
        patience: dice.random_range(0..250),
        cut_toll: dice.random_range(0..1500),
        open_toll: dice.random_range(0..12),
    }
}

/// Returns `quickest`, or a route that is worth its extra steps.
pub fn best_route(
    streets: &Streets,
    start: &Timetable,
    apples: &Apples,
    quickest: Vec<Spot>,
    dice: &mut WyRand,
) -> Vec<Spot> {
    // With more apples the routes are shorter and planned more often, so each gets less thought.
    let guides = (SPOT_BUDGET / streets.capacity())
        .min(MOST_GUIDES)
        .div_ceil(apples.spots.len());
    if guides == 0 {
        return quickest;
    }

    let mut table = start.clone();
    for &spot in &quickest {
        table.advance(streets, spot);
    }
    let soonest = table.now;
    let mut best_score = score(streets, &mut table);
    let mut best = quickest;

    let mut delay = 0;
    for _ in 0..guides {
        let style = draw_style(dice, soonest + delay);
        let guide = Guide::new(streets, start, apples, &style);
        for patience in [style.patience, u32::MAX] {
            table.rewind_to(start);
            let route = guide.follow(&mut table, patience, best_score / STEP);
            if let Some(route) = route.filter(|route| *route != best) {
                let route_score = score(streets, &mut table);
                if route_score < best_score {
                    (best, best_score) = (route, route_score);
                }
            }
        }
        delay = dice.random_range(0..(best.len() as u32).saturating_sub(soonest) + 100);
    }
    best
}
