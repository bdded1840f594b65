//! Fills an open board without ever losing; `docs/filling.md` gives the argument.

mod apples;
mod guide;
mod lap;
mod plan;
mod roam;
mod score;
mod streets;
mod timetable;

use std::collections::VecDeque;

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use crate::sim::rules::{Cell, Direction};
use apples::Apples;
use lap::Lap;
use streets::{Spot, Streets};
use timetable::Timetable;

/// How far ahead to plan while the board has no apple.
const STROLL_STEPS: usize = 32;
/// After this many laps without a meal, apples that move may be keeping time with it.
const PATIENCE_LAPS: usize = 3;
/// How seldom it then takes any step, to break that rhythm.
const WHIM_ODDS: u32 = 3;

/// Steers a lone snake on a rectangle with no walls until it covers every cell.
#[derive(Clone)]
pub struct Filler {
    streets: Streets,
    /// Head first, and one cell too long after a move until the next call tells if the tail left.
    body: VecDeque<Cell>,
    heading: Direction,
    /// The spots still to visit.
    route: VecDeque<Spot>,
    /// The apples that the route was planned for.
    apples: Vec<Cell>,
    /// The steps since it last grew.
    hunger: usize,
    lap: Option<Lap>,
    dice: WyRand,
}

impl Filler {
    /// `body` is head first and lies straight behind `heading`, as at the start of a game;
    /// `growing` is how many more steps the tail stays put.
    pub fn new(width: i32, height: i32, body: &[Cell], heading: Direction, growing: u32) -> Self {
        let head = body.first().copied().unwrap_or_default();
        let mut filler = Self {
            streets: Streets::new(width.max(2), height.max(2), head, heading),
            body: body.iter().copied().collect(),
            heading,
            route: VecDeque::new(),
            apples: Vec::new(),
            hunger: 0,
            lap: None,
            dice: WyRand::seed_from_u64(0),
        };
        if growing > 0 {
            filler.route = roam::tour(&filler.streets, &filler.timetable()).into();
        }
        filler
    }

    /// The next move, which the snake must make. Call it once before every step, with the snake's
    /// present `length` and `growing`.
    pub fn steer(&mut self, length: usize, growing: u32, apples: &[Cell]) -> Direction {
        self.hunger = if self.body.len() > length && !apples.is_empty() {
            self.hunger + 1
        } else {
            0
        };
        self.body.truncate(length);
        let Some(&head) = self.body.front() else {
            return self.heading;
        };
        if self.lap.is_none() && self.is_circling() {
            self.lap = self.lap_from_here();
        }
        let next = match &self.lap {
            Some(lap) => Some(lap.next_cell(head, self.body[self.body.len() - 1], apples)),
            None => self.next_on_route(growing, apples),
        };
        let way = Direction::ALL
            .into_iter()
            .find(|&way| Some(head.toward(way)) == next);
        self.heading = way.unwrap_or(self.heading);
        self.body.push_front(head.toward(self.heading));
        self.heading
    }

    fn next_on_route(&mut self, growing: u32, apples: &[Cell]) -> Option<Cell> {
        // A growing snake keeps to its tour.
        if self.route.is_empty() || (growing == 0 && self.apples != apples) {
            self.route = self.plan(apples).into();
            apples.clone_into(&mut self.apples);
        }
        let spot = self.route.pop_front()?;
        Some(self.cell_to_enter(spot, apples))
    }

    fn is_circling(&self) -> bool {
        self.hunger > PATIENCE_LAPS * self.streets.capacity()
    }

    /// `None` until one tour takes in all the free cells, and on a board that has no such lap.
    fn lap_from_here(&self) -> Option<Lap> {
        let tour = roam::tour(&self.streets, &self.timetable()).into_iter();
        let cells = self
            .body
            .iter()
            .rev()
            .copied()
            .chain(tour.map(|spot| self.streets.cell(spot)));
        Some(Lap(cells.collect())).filter(|lap| lap.0.len() == self.streets.exits.len())
    }

    fn plan(&mut self, cells: &[Cell]) -> Vec<Spot> {
        let streets = &self.streets;
        let mut table = self.timetable();
        if cells.is_empty() {
            return roam::stroll(streets, table, STROLL_STEPS);
        }
        let apples = Apples::new(streets, cells);
        if let Some(twin) = streets.twin_spot()
            && apples.lie_on(twin)
            && table.opens[twin] > 0
            && !self.only_a_twin_is_free()
        {
            // Eating holds the tail back, so it must be out of the other twin a step earlier.
            table.opens[twin] += 1;
        }
        if self.is_circling() && self.dice.random_ratio(1, WHIM_ODDS) {
            return roam::wander(streets, &table, &mut self.dice);
        }
        let Some(quickest) = apples.quickest_route(streets, &table) else {
            // Only that delay can hide an apple, and covering free floor lets the tail get ahead.
            return roam::stroll(streets, table, 1);
        };
        // An apple that went uneaten has a time limit, which a longer route might always miss.
        let head = self.body.front();
        if (self.apples.iter()).any(|old| Some(old) != head && !cells.contains(old)) {
            return quickest;
        }
        plan::best_route(streets, &table, &apples, quickest, &mut self.dice)
    }

    /// Chooses between the twins; any other spot is just one cell.
    fn cell_to_enter(&self, spot: Spot, apples: &[Cell]) -> Cell {
        let cell = self.streets.cell(spot);
        let Some(twins) = self.streets.twins.filter(|twins| twins.contains(&cell)) else {
            return cell;
        };
        let tail = self.body.back().filter(|tail| twins.contains(tail));
        let apple = apples.iter().find(|apple| twins.contains(apple));
        let choice = if self.only_a_twin_is_free() {
            apple.or(tail)
        } else {
            tail.or(apple)
        };
        choice.copied().unwrap_or(cell)
    }

    /// Eating there then ends the game, so it needs no way out.
    fn only_a_twin_is_free(&self) -> bool {
        self.body.len() == self.streets.capacity()
    }

    fn timetable(&self) -> Timetable {
        let spots = self.body.iter().rev().map(|&cell| self.streets.spot(cell));
        Timetable::new(&self.streets, spots)
    }
}
