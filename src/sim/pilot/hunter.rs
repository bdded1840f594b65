//! The hard rival: it looks a few moves ahead for ways to take floor from the nearest snake.

use super::escape::{Outlook, safest_ways};
use super::field::Field;
use super::forager::safe_route;
use super::hunger::Hunger;
use super::route::{Route, quickest};
use super::territory::{Flood, Share};
use crate::sim::rules::Direction;

/// How many spots the floods for one move may cover in all.
const SPOT_BUDGET: u32 = 12_000;
/// The furthest it looks ahead, in steps of both snakes.
const MOST_ROUNDS: u32 = 3;

/// The worth of holding all the floor, against which the other worths are set.
const ALL_FLOOR: i32 = 1_000;
/// What it gives up for a step toward food that it would reach first.
const APPETITE: i32 = 120;
/// Each step of hunger adds one to that, up to this many.
const STARVING: u32 = 800;
/// After this many it also goes for food that another snake is nearer to, but is not taking.
const IMPATIENT: u32 = 100;
/// The worth of a snake having no room at all; less as the room nears its length.
const CRAMPED: i32 = 3_000;
const DEATH: i32 = 100_000;
/// Both die: better than dying alone, and worse than any game that goes on.
const HEAD_ON: i32 = -DEATH / 2;

#[derive(Clone, Default)]
pub struct Hunter {
    hunger: Hunger,
    flood: Flood,
}

impl Hunter {
    pub fn steer(&mut self, field: &mut Field, me: usize) -> Direction {
        let ways = safest_ways(field, me);
        let hunger = self.hunger.count(field, me).min(STARVING);
        let to_food = safe_route(field, me, &ways, Outlook::Clear)
            .filter(|route| hunger >= IMPATIENT || !is_beaten(field, me, route))
            .map(|route| route.ways[0]);
        let appetite = APPETITE + hunger as i32;
        let mut choice = (to_food.or(ways.first().copied())).unwrap_or(field.body(me).heading);
        let Some(foe) = self.flood.nearest(field, me).filter(|_| ways.len() > 1) else {
            return choice;
        };
        let mut search = Search {
            flood: &mut self.flood,
            me,
            foe,
            budget: SPOT_BUDGET,
        };
        let extra = |way| if Some(way) == to_food { appetite } else { 0 };
        // A search that runs out of budget leaves the choice of the shallower one standing.
        for rounds in 1..=MOST_ROUNDS {
            let Some(way) = search.choose(field, &ways, extra, rounds) else {
                break;
            };
            choice = way;
        }
        choice
    }
}

/// Whether another snake is bound for the same food, and nearer.
fn is_beaten(field: &Field, me: usize, mine: &Route) -> bool {
    field.opponents(me).any(|other| {
        quickest(field, other, field.open_ways(other))
            .is_some_and(|theirs| theirs.end == mine.end && theirs.ways.len() < mine.ways.len())
    })
}

/// Minimax with alpha-beta pruning, in which the foe answers each move as if it had seen it.
/// Its methods give `None` once the budget is spent.
struct Search<'a> {
    flood: &'a mut Flood,
    me: usize,
    foe: usize,
    budget: u32,
}

impl Search<'_> {
    fn choose(
        &mut self,
        field: &mut Field,
        ways: &[Direction],
        extra: impl Fn(Direction) -> i32,
        rounds: u32,
    ) -> Option<Direction> {
        let (mut best, mut choice) = (-2 * DEATH, None);
        for &way in ways {
            let extra = extra(way);
            let worth = extra + self.worst_answer(field, way, rounds, best - extra, 2 * DEATH)?;
            if worth > best {
                (best, choice) = (worth, Some(way));
            }
        }
        choice
    }

    fn best_move(
        &mut self,
        field: &mut Field,
        rounds: u32,
        floor: i32,
        ceiling: i32,
    ) -> Option<i32> {
        if rounds == 0 {
            return self.judge(field);
        }
        // A later death leaves the foe more chances to go wrong.
        let mut best = -DEATH - rounds as i32;
        for way in field.open_ways(self.me) {
            best = best.max(self.worst_answer(field, way, rounds, floor.max(best), ceiling)?);
            if best >= ceiling {
                break;
            }
        }
        Some(best)
    }

    fn worst_answer(
        &mut self,
        field: &mut Field,
        way: Direction,
        rounds: u32,
        floor: i32,
        ceiling: i32,
    ) -> Option<i32> {
        let mut worst = DEATH + rounds as i32;
        for answer in field.open_ways(self.foe) {
            let worth = if field.ahead(self.me, way) == field.ahead(self.foe, answer) {
                HEAD_ON
            } else {
                field.after(self.me, &[way], |field| {
                    field.advance(self.foe, answer);
                    self.best_move(field, rounds - 1, floor, ceiling.min(worst))
                })?
            };
            worst = worst.min(worth);
            if worst <= floor {
                break;
            }
        }
        Some(worst)
    }

    fn judge(&mut self, field: &Field) -> Option<i32> {
        let shares = self.flood.shares(field, self.me);
        let all: u32 = shares.iter().map(|share| share.spots).sum();
        self.budget = self.budget.checked_sub(all)?;
        let cramp = |who: usize| cramp(shares[who], field.body(who).length);
        let held = ALL_FLOOR * shares[self.me].spots as i32 / all.max(1) as i32;
        Some(held + cramp(self.foe) - 2 * cramp(self.me))
    }
}

fn cramp(share: Share, length: u32) -> i32 {
    let lacking = if share.has_trail {
        0
    } else {
        length.saturating_sub(share.spots)
    };
    CRAMPED * lacking as i32 / length as i32
}
