//! Careful play on any board: a safe route to food, or else a move that keeps a way out.

use super::dice::Dice;
use super::escape::{Outlook, outlook, safest_ways};
use super::field::{Field, Spot};
use super::route::{Route, quickest};
use crate::rules::Direction;

/// After this many steps for each cell of the board without growing, it drops a degree of caution.
const PATIENCE_PER_CELL: u32 = 4;
/// Waiting in the same way each lap could repeat one position for ever.
const WHIM_ODDS: u32 = 6;

#[derive(Default)]
pub struct Forager {
    /// The rest of its route, last step first.
    plan: Vec<Direction>,
    /// The food that the route was planned for.
    menu: Vec<Spot>,
    length: u32,
    /// The steps since it last grew, of those with food on the board.
    hunger: u32,
    dice: Dice,
}

impl Forager {
    pub fn steer(&mut self, field: &mut Field, me: usize) -> Direction {
        let body = field.body(me);
        if std::mem::replace(&mut self.length, body.length) != body.length {
            self.hunger = 0;
        }
        self.hunger += u32::from(!field.menu.is_empty());
        // Walls only sprout at a meal, so nothing else can spoil a route.
        if self.menu != field.menu || field.opponents(me).next().is_some() {
            self.plan.clear();
            self.menu.clone_from(&field.menu);
        }
        if self.plan.is_empty() {
            self.plan = self.plan_moves(field, me);
            self.plan.reverse();
        }
        self.plan.pop().unwrap_or(body.heading)
    }

    fn plan_moves(&mut self, field: &mut Field, me: usize) -> Vec<Direction> {
        let least = match self.hunger / (PATIENCE_PER_CELL * field.area() as u32) {
            0 => Outlook::Clear,
            1 => Outlook::Tight,
            // The food may be out of safe reach for good, and the game has to end.
            _ => Outlook::Trapped(0),
        };
        let ways = match least {
            Outlook::Trapped(_) => field.open_ways(me).collect(),
            _ => safest_ways(field, me),
        };
        match safe_route(field, me, &ways, least) {
            Some(route) => route.ways,
            None => self.bide_time(field, me, &ways).into_iter().collect(),
        }
    }

    /// Hugs walls and bodies, which keeps the free floor in one piece.
    fn bide_time(&mut self, field: &Field, me: usize, ways: &[Direction]) -> Option<Direction> {
        if self.dice.one_in(WHIM_ODDS) {
            return ways
                .get(self.dice.below(ways.len() as u32) as usize)
                .copied();
        }
        ways.iter().copied().min_by_key(|&way| {
            let exits = field.exits(field.ahead(me, way)).into_iter();
            exits.filter(|&exit| field.opens(exit) == 0).count()
        })
    }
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
