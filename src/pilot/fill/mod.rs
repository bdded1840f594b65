//! Fills an open board without ever losing; `docs/filling.md` gives the argument.

mod apples;
mod guide;
mod plan;
mod roam;
mod score;
mod streets;
mod timetable;

use std::collections::VecDeque;

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use crate::rules::{Cell, Direction};
use apples::Apples;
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
        self.hunger = if self.body.len() > length {
            self.hunger + 1
        } else {
            0
        };
        self.body.truncate(length);
        let Some(&head) = self.body.front() else {
            return self.heading;
        };
        // A growing snake keeps to its tour.
        if self.route.is_empty() || (growing == 0 && self.apples != apples) {
            self.route = self.plan(apples).into();
            apples.clone_into(&mut self.apples);
        }
        if let Some(spot) = self.route.pop_front() {
            let cell = self.cell_to_enter(spot, apples);
            let mut ways = Direction::ALL.into_iter();
            self.heading = (ways.find(|&way| head.toward(way) == cell)).unwrap_or(self.heading);
        }
        self.body.push_front(head.toward(self.heading));
        self.heading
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
        let is_circling = self.hunger > PATIENCE_LAPS * streets.capacity();
        if is_circling && self.dice.random_ratio(1, WHIM_ODDS) {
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
