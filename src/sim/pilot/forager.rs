//! Careful play on any board: a safe route to food, or else a move that keeps a way out.

use bevy_rand::prelude::WyRand;
use rand::RngExt;

use super::escape::{Outlook, outlook, safest_ways};
use super::field::{Field, Spot};
use super::hunger::Hunger;
use super::route::{Route, quickest};
use super::territory::Flood;
use crate::sim::rules::Direction;

/// After this many steps for each cell of the board without growing, it drops a degree of caution.
const PATIENCE_PER_CELL: u32 = 4;
/// After this many steps without growing, it may be circling food that moves, or that another
/// careful snake circles too.
const STANDOFF_STEPS: u32 = 60;
/// How seldom a snake that is waiting takes any safe move, so that no lap repeats for ever.
const WHIM_ODDS: u32 = 6;
/// The spots that it wants to itself. A trap any larger is left for a good player to spring.
const ELBOW_ROOM: u32 = 8;

#[derive(Clone)]
pub struct Forager {
    /// The rest of its route, last step first.
    plan: Vec<Direction>,
    /// The food that the route was planned for.
    menu: Vec<Spot>,
    /// Whether pieces can move or strike between two meals.
    is_restless: bool,
    hunger: Hunger,
    flood: Flood,
    dice: WyRand,
}

impl Forager {
    pub fn new(dice: WyRand, is_restless: bool) -> Self {
        Self {
            plan: Vec::new(),
            menu: Vec::new(),
            is_restless,
            hunger: Hunger::default(),
            flood: Flood::default(),
            dice,
        }
    }

    pub fn steer(&mut self, field: &mut Field, me: usize) -> Direction {
        let hunger = self.hunger.count(field, me);
        if self.is_restless || self.menu != field.menu || !field.is_alone(me) {
            self.plan.clear();
            self.menu.clone_from(&field.menu);
        }
        if self.plan.is_empty() {
            self.plan = self.plan_moves(field, me, hunger);
            self.plan.reverse();
        }
        let heading = field.body(me).heading;
        // One that cannot die turns on the spot until it faces a way out.
        self.plan.pop().unwrap_or(if field.traits.is_immortal {
            heading.clockwise()
        } else {
            heading
        })
    }

    fn plan_moves(&mut self, field: &mut Field, me: usize, hunger: u32) -> Vec<Direction> {
        let least = match hunger / (PATIENCE_PER_CELL * field.area() as u32) {
            0 => Outlook::Clear,
            1 => Outlook::Tight,
            // The food may be out of safe reach for good, and the game has to end.
            _ => Outlook::Trapped(0),
        };
        let ways = match least {
            Outlook::Trapped(_) => field.open_ways(me).collect(),
            _ => self.roomy_ways(field, me),
        };
        let route = safe_route(field, me, &ways, least).or_else(|| {
            // A corner whose only exit is a push looks like a trap until the push is part of the route.
            let others: Vec<_> = field
                .open_ways(me)
                .filter(|way| self.is_restless && !ways.contains(way))
                .collect();
            safe_route(field, me, &others, Outlook::Clear)
        });
        let may_repeat = route.is_none()
            || ((self.is_restless || !field.is_alone(me)) && hunger >= STANDOFF_STEPS);
        let way = if may_repeat && self.dice.random_ratio(1, WHIM_ODDS) {
            ways.get(self.dice.random_range(0..ways.len().max(1) as u32) as usize)
                .copied()
        } else if let Some(route) = route {
            return route.ways;
        } else {
            snuggest(field, me, &ways)
        };
        way.into_iter().collect()
    }

    /// The safest moves, less those into a corner that another snake could shut.
    fn roomy_ways(&mut self, field: &mut Field, me: usize) -> Vec<Direction> {
        let ways = safest_ways(field, me);
        if field.is_alone(me) {
            return ways;
        }
        let mut roomy = ways.clone();
        roomy.retain(|&way| {
            let share = field.after(me, &[way], |field| self.flood.shares(field, me)[me]);
            share.has_trail || share.spots >= ELBOW_ROOM
        });
        if roomy.is_empty() { ways } else { roomy }
    }
}

/// The move that hugs walls and bodies most, which keeps the free floor in one piece.
fn snuggest(field: &Field, me: usize, ways: &[Direction]) -> Option<Direction> {
    ways.iter().copied().min_by_key(|&way| {
        let exits = field.exits(field.ahead(me, way)).into_iter();
        exits.filter(|&exit| field.opens(exit) == 0).count()
    })
}

/// The quickest route to food by one of `first_ways` that leaves at least the outlook `least`.
pub fn safe_route(
    field: &mut Field,
    me: usize,
    first_ways: &[Direction],
    least: Outlook,
) -> Option<Route> {
    let mut untried = first_ways.to_vec();
    loop {
        let route = quickest(field, me, untried.iter().copied())?;
        if outlook(field, me, &route.ways) >= least {
            return Some(route);
        }
        untried.retain(|&way| way != route.ways[0]);
    }
}
