//! A fixed lap of all cells, for when apples that hop keep time with every route along the streets.

use crate::sim::rules::Cell;

#[derive(Clone)]
pub struct Lap(pub Vec<Cell>);

impl Lap {
    /// The next cell of the lap, or an apple beside the head that lies on the way to the tail.
    /// Either keeps the body in the lap's order, so there is always a way on.
    pub fn next_cell(&self, head: Cell, tail: Cell, apples: &[Cell]) -> Cell {
        let place = self.0.iter().position(|cell| *cell == head).unwrap_or(0);
        let ahead = || self.0.iter().cycle().skip(place + 1).copied();
        let is_beside = |cell: &Cell| (cell.x - head.x).abs() + (cell.y - head.y).abs() == 1;
        let mut free = ahead().take_while(|cell| *cell != tail);
        let apple = free.find(|cell| is_beside(cell) && apples.contains(cell));
        apple.or(ahead().next()).unwrap_or(head)
    }
}
