//! Fills a walled board by following a tour of it.

use std::sync::Arc;

use super::forager::Forager;
use crate::sim::rules::{Board, Cell, Direction};

#[derive(Clone)]
pub struct Tourist {
    /// By index: each cell's place in the tour.
    places: Arc<[Option<usize>]>,
    length: usize,
    /// 1, or one less than `length` for the other way round, once it has joined the tour.
    stride: Option<usize>,
    /// It steers for as long as the body lies across the tour.
    pub forager: Forager,
}

impl Tourist {
    pub fn new(board: &Board, tour: &[Cell], forager: Forager) -> Self {
        let mut places = vec![None; board.area()];
        (0..)
            .zip(tour)
            .for_each(|(place, cell)| places[board.index(*cell)] = Some(place));
        Self {
            places: places.into(),
            length: tour.len(),
            stride: None,
            forager,
        }
    }

    /// `body` is head first.
    pub fn steer(
        &mut self,
        board: &Board,
        mut body: impl Iterator<Item = Cell>,
        growing: u32,
    ) -> Option<Direction> {
        let place = |cell: Cell| self.places[board.contains(cell).then(|| board.index(cell))?];
        let head = body.next()?;
        let here = place(head)?;
        let steps_to = |cell: Cell, stride: usize| {
            Some((place(cell)? + self.length - here) * stride % self.length)
        };
        if self.stride.is_none() {
            let rest: Vec<Cell> = body.collect();
            // Each cell of the body has to be clear in time, even if every other step is a meal.
            let is_safe = |stride: &usize| {
                let ahead: Vec<usize> = rest
                    .iter()
                    .filter_map(|cell| steps_to(*cell, *stride))
                    .collect();
                let is_behind = ahead
                    .iter()
                    .zip(1..)
                    .all(|(steps, behind)| steps + behind == self.length);
                let clears =
                    |(steps, left): (&usize, usize)| *steps > 2 * (left + growing as usize) + 1;
                is_behind || ahead.iter().rev().zip(1..).all(clears)
            };
            self.stride = [1, self.length - 1].into_iter().find(is_safe);
        }
        let stride = self.stride?;
        Direction::ALL
            .into_iter()
            .find(|way| steps_to(board.landing(head, *way), stride) == Some(1))
    }
}
