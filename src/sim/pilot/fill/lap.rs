//! A fixed lap of all cells, for when apples that hop keep time with every route along the streets.

use crate::sim::rules::Cell;

#[derive(Clone)]
pub struct FixedLap {
    /// Every cell of the board, in the order in which the snake goes round.
    pub cells: Vec<Cell>,
}

impl FixedLap {
    /// Returns the next cell of the lap, or an apple beside the head that lies on the way to the
    /// tail. Either keeps the body in the lap's order, so there is always a way on.
    pub fn next_cell(&self, head: Cell, tail: Cell, apples: &[Cell]) -> Cell {
        let mut cells = self.cells.iter();
        let head_place = cells.position(|cell| *cell == head).unwrap_or(0);
        let cell_after = |steps: usize| self.cells[(head_place + steps) % self.cells.len()];
        for steps in 1..self.cells.len() {
            let cell = cell_after(steps);
            if cell == tail {
                break;
            }
            let is_beside_head = (cell.x - head.x).abs() + (cell.y - head.y).abs() == 1;
            if is_beside_head && apples.contains(&cell) {
                return cell;
            }
        }
        cell_after(1)
    }
}
