//! Fills a walled board by following a tour of it.

use std::sync::Arc;

use super::forager::Forager;
use crate::sim::rules::{Board, Cell, Direction};

/// Which way round the snake follows its tour.
#[derive(Clone, Copy)]
enum WayRound {
    Forward,
    Backward,
}

/// A pilot that forages until it can safely join the tour, and then never leaves the tour.
#[derive(Clone)]
pub struct TourFollower {
    /// Each cell's place in the tour, by the cell's index on the board.
    places: Arc<[Option<usize>]>,
    tour_length: usize,
    /// This is `None` until the snake has joined the tour.
    way_round: Option<WayRound>,
    /// The forager steers for as long as the body lies across the tour.
    pub forager: Forager,
}

impl TourFollower {
    pub fn new(board: &Board, tour: &[Cell], forager: Forager) -> Self {
        let mut places = vec![None; board.area()];
        for (place, cell) in tour.iter().enumerate() {
            places[board.index(*cell)] = Some(place);
        }
        Self {
            places: places.into(),
            tour_length: tour.len(),
            way_round: None,
            forager,
        }
    }

    /// Returns the next move along the tour, or `None` if the forager has to steer this step.
    /// `body` is head first.
    pub fn steer(
        &mut self,
        board: &Board,
        mut body: impl Iterator<Item = Cell>,
        growing: u32,
    ) -> Option<Direction> {
        let head = body.next()?;
        let head_place = self.place_of(board, head)?;
        if self.way_round.is_none() {
            let rest: Vec<usize> = body.filter_map(|cell| self.place_of(board, cell)).collect();
            self.way_round = [WayRound::Forward, WayRound::Backward]
                .into_iter()
                .find(|&way_round| self.can_join(way_round, head_place, &rest, growing));
        }
        let way_round = self.way_round?;
        for way in Direction::ALL {
            if let Some(place) = self.place_of(board, board.landing(head, way))
                && self.steps_between(head_place, place, way_round) == 1
            {
                return Some(way);
            }
        }
        None
    }

    /// Returns whether a head at the place `head` can follow the tour without hitting its body.
    /// `rest` has the places of the other segments, neck first.
    fn can_join(&self, way_round: WayRound, head: usize, rest: &[usize], growing: u32) -> bool {
        let mut lies_along_tour = true;
        let mut leaves_in_time = true;
        for (index, &place) in rest.iter().enumerate() {
            let steps_ahead = self.steps_between(head, place, way_round);
            let steps_behind = index + 1;
            if steps_ahead + steps_behind != self.tour_length {
                lies_along_tour = false;
            }
            // The segment has to be gone in time even if every other step is a meal.
            let steps_to_leave = rest.len() - index + growing as usize;
            if steps_ahead <= 2 * steps_to_leave + 1 {
                leaves_in_time = false;
            }
        }
        lies_along_tour || leaves_in_time
    }

    fn place_of(&self, board: &Board, cell: Cell) -> Option<usize> {
        if !board.contains(cell) {
            return None;
        }
        self.places[board.index(cell)]
    }

    /// Returns the steps along the tour from one place to another.
    fn steps_between(&self, from: usize, to: usize, way_round: WayRound) -> usize {
        match way_round {
            WayRound::Forward => (to + self.tour_length - from) % self.tour_length,
            WayRound::Backward => (from + self.tour_length - to) % self.tour_length,
        }
    }
}
