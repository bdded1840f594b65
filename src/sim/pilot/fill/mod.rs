//! The filler covers an open board without ever losing. It keeps to one-way streets, on which no
//! move can trap it; `docs/filling.md` gives the argument.

mod apples;
mod best_route;
mod cost_map;
mod lap;
mod roam;
mod score;
mod streets;
mod timetable;

use std::collections::VecDeque;

use bevy_rand::prelude::WyRand;
use rand::{RngExt, SeedableRng};

use crate::sim::rules::{Board, Cell, Direction};
use apples::AppleSpots;
use best_route::best_route;
use lap::FixedLap;
use streets::{Spot, Streets};
use timetable::Timetable;

/// The filler plans this many steps ahead while the board has no apple.
const IDLE_STEPS: usize = 32;
/// After this many laps without a meal, apples that move may be keeping time with the snake.
const PATIENCE_LAPS: usize = 3;
/// One plan in this many is then a random step, to break that rhythm.
const RANDOM_STEP_ODDS: u32 = 3;

/// Steers a lone snake on a rectangle with no walls until it covers every cell.
#[derive(Clone)]
pub struct Filler {
    streets: Streets,
    /// The snake's cells, head first. After a move the list is one cell too long, until the next
    /// call of `steer` tells whether the tail has left.
    body: VecDeque<Cell>,
    heading: Direction,
    /// The spots still to visit.
    route: VecDeque<Spot>,
    /// The apples that the route was planned for.
    planned_apples: Vec<Cell>,
    steps_since_meal: usize,
    /// Once the filler has gone over to a fixed lap, it plans no more routes.
    lap: Option<FixedLap>,
    rng: WyRand,
}

impl Filler {
    /// `body` is head first and lies straight behind `heading`, as at the start of a game.
    /// `growing` is for how many more steps the tail stays put.
    pub fn new(board: &Board, body: &[Cell], heading: Direction, growing: u32) -> Self {
        let head = body.first().copied().unwrap_or_default();
        let mut filler = Self {
            streets: Streets::new(board.width.max(2), board.height.max(2), head, heading),
            body: body.iter().copied().collect(),
            heading,
            route: VecDeque::new(),
            planned_apples: Vec::new(),
            steps_since_meal: 0,
            lap: None,
            rng: WyRand::seed_from_u64(0),
        };
        if growing > 0 {
            filler.route =
                roam::through_all_free_spots(&filler.streets, &filler.timetable()).into();
        }
        filler
    }

    /// Returns the next move, which the snake must make. Call this once before every step, with
    /// the snake's present `length` and `growing`.
    pub fn steer(&mut self, length: usize, growing: u32, apples: &[Cell]) -> Direction {
        let has_grown = self.body.len() <= length;
        if has_grown || apples.is_empty() {
            self.steps_since_meal = 0;
        } else {
            self.steps_since_meal += 1;
        }
        self.body.truncate(length);
        let Some(&head) = self.body.front() else {
            return self.heading;
        };

        if self.lap.is_none() && self.is_circling() {
            self.lap = self.lap_from_here();
        }
        let tail = self.body[self.body.len() - 1];
        let next_cell = match &self.lap {
            Some(lap) => Some(lap.next_cell(head, tail, apples)),
            None => self.next_cell_on_route(growing, apples),
        };
        for way in Direction::ALL {
            if Some(head.toward(way)) == next_cell {
                self.heading = way;
                break;
            }
        }
        self.body.push_front(head.toward(self.heading));
        self.heading
    }

    fn next_cell_on_route(&mut self, growing: u32, apples: &[Cell]) -> Option<Cell> {
        // A snake that is still growing keeps to its first route, whatever the apples do.
        let is_outdated = growing == 0 && self.planned_apples != apples;
        if is_outdated || self.route.is_empty() {
            self.route = self.plan_route(apples).into();
            apples.clone_into(&mut self.planned_apples);
        }
        let spot = self.route.pop_front()?;
        Some(self.cell_to_enter(spot, apples))
    }

    fn plan_route(&mut self, apple_cells: &[Cell]) -> Vec<Spot> {
        let streets = &self.streets;
        let mut table = self.timetable();
        if apple_cells.is_empty() {
            return roam::over_free_floor(streets, table, IDLE_STEPS);
        }
        let apples = AppleSpots::new(streets, apple_cells);
        self.allow_for_meal_in_corner(&mut table, &apples);
        if self.is_circling() && self.rng.random_ratio(1, RANDOM_STEP_ODDS) {
            return roam::random_step(streets, &table, &mut self.rng);
        }
        let Some(quickest) = apples.quickest_route(streets, &table) else {
            // Only the wait for the corner can hide an apple. Covering free floor lets the tail
            // get ahead.
            return roam::over_free_floor(streets, table, 1);
        };
        // An apple that went uneaten has a time limit, which a longer route might always miss.
        if self.has_missed_an_apple(apple_cells) {
            return quickest;
        }
        best_route(streets, &table, &apples, quickest, &mut self.rng)
    }

    /// Eating holds the tail back. So before a meal in one cell of the corner pair, the tail must
    /// be out of the other cell a step earlier than usual.
    fn allow_for_meal_in_corner(&self, table: &mut Timetable, apples: &AppleSpots) {
        if let Some(corner) = self.streets.corner_spot()
            && apples.contains(corner)
            && table.opens[corner] > 0
            && !self.is_only_corner_free()
        {
            table.opens[corner] += 1;
        }
    }

    /// Returns whether an apple of the last plan is gone without having been eaten.
    fn has_missed_an_apple(&self, apples: &[Cell]) -> bool {
        let head = self.body.front();
        self.planned_apples
            .iter()
            .any(|planned| Some(planned) != head && !apples.contains(planned))
    }

    fn is_circling(&self) -> bool {
        self.steps_since_meal > PATIENCE_LAPS * self.streets.spot_count()
    }

    /// Returns `None` until one route takes in all the free cells, and always on a board that has
    /// no such lap.
    fn lap_from_here(&self) -> Option<FixedLap> {
        let mut cells: Vec<Cell> = self.body.iter().rev().copied().collect();
        for spot in roam::through_all_free_spots(&self.streets, &self.timetable()) {
            cells.push(self.streets.cell(spot));
        }
        if cells.len() != self.streets.area() {
            return None;
        }
        Some(FixedLap { cells })
    }

    /// Chooses between the two cells of the corner pair. Any other spot is just one cell.
    fn cell_to_enter(&self, spot: Spot, apples: &[Cell]) -> Cell {
        let cell = self.streets.cell(spot);
        let Some(pair) = self.streets.corner_pair else {
            return cell;
        };
        if !pair.contains(&cell) {
            return cell;
        }
        let tail = self.body.back().filter(|tail| pair.contains(tail));
        let apple = apples.iter().find(|apple| pair.contains(apple));
        let choice = if self.is_only_corner_free() {
            apple.or(tail)
        } else {
            tail.or(apple)
        };
        choice.copied().unwrap_or(cell)
    }

    /// Returns whether the one free cell is in the corner pair. A meal there ends the game, so it
    /// needs no way out.
    fn is_only_corner_free(&self) -> bool {
        self.body.len() == self.streets.spot_count()
    }

    fn timetable(&self) -> Timetable {
        let tail_first = self.body.iter().rev();
        let spots = tail_first.map(|&cell| self.streets.spot(cell));
        Timetable::new(&self.streets, spots)
    }
}
