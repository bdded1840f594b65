//! Fills a board whose sides are both odd, for a snake that grows so much that its tail may never
//! move. The filler's own tour is one cell short there; see `docs/filling.md`.

use super::scratch::Food;
use super::sight::Sight;
use crate::sim::game::Snake;
use crate::sim::rules::Direction::{Down, Left, Right, Up};
use crate::sim::rules::{Board, Cell, Direction};

/// Each apple on the board is eaten and comes back at most about this often in one lap.
const MEALS_PER_APPLE: usize = 12;

/// One lap of all cells but one, which ends beside both the starting tail and the cell left out.
///
/// The lap is worked out on a turned board, on which the snake started at the left edge, heading
/// right. The fields' sizes and all the directions in this file refer to that turned board.
#[derive(Clone)]
pub struct OddBoardLap {
    /// The snake's real heading at the start, which says how the board is turned.
    heading: Direction,
    width: i32,
    height: i32,
    start_row: i32,
}

impl OddBoardLap {
    /// Returns `None` where the filler will do, or where no such lap exists. `body` is head first.
    pub fn where_needed(
        board: &Board,
        body: &[Cell],
        heading: Direction,
        growing: u32,
        apples: usize,
    ) -> Option<Self> {
        let longest = body.len() + growing as usize + MEALS_PER_APPLE * apples;
        let may_outgrow_board = growing > 0 && longest >= board.area();
        if !may_outgrow_board || board.area().is_multiple_of(2) {
            return None;
        }

        let mut lap = Self {
            heading,
            width: board.width,
            height: board.height,
            start_row: 0,
        };
        if matches!(heading, Up | Down) {
            std::mem::swap(&mut lap.width, &mut lap.height);
        }
        let tail = lap.turned(*body.last()?);
        lap.start_row = tail.y;

        let row_suits = tail.y % 2 == 0 && (2..lap.height - 2).contains(&tail.y);
        if tail.x == 0 && row_suits && body.len() < lap.width as usize {
            Some(lap)
        } else {
            None
        }
    }

    /// Returns the snake's next move, on the real board.
    pub fn steer(&self, snake: &Snake, sight: &Sight) -> Direction {
        let real_head = sight.cells_of(snake).next().unwrap_or_default();
        let head = self.turned(real_head);
        let is_near_end = head.x <= 1 && (1..=2).contains(&(head.y - self.start_row));
        let way = if is_near_end {
            self.way_near_end(head, snake, sight)
        } else {
            self.way_along_lap(head)
        };
        Direction::ALL
            .into_iter()
            .find(|real| self.turned(real_head.toward(*real)) == head.toward(way))
            .unwrap_or(way)
    }

    /// The lap sweeps the rows above the start, runs down the right edge, sweeps the columns
    /// below the start from right to left, and zigzags up the first two columns.
    fn way_along_lap(&self, Cell { x, y }: Cell) -> Direction {
        let is_bottom_row = y == self.height - 1;
        if x == self.width - 1 {
            if is_bottom_row { Left } else { Down }
        } else if y <= self.start_row {
            self.way_along_row(x, y)
        } else if x <= 1 {
            match (x, y % 2) {
                (1, 0) => Left,
                (0, 1) => Right,
                _ => Up,
            }
        } else if x % 2 == 1 {
            if y > self.start_row + 1 { Up } else { Left }
        } else if is_bottom_row {
            Left
        } else {
            Down
        }
    }

    /// Even rows run right and odd rows left. Only the top row goes on to the right edge.
    fn way_along_row(&self, x: i32, y: i32) -> Direction {
        if y % 2 == 0 && (x < self.width - 2 || y == 0) {
            Right
        } else if y % 2 == 1 && x > 0 {
            Left
        } else {
            Up
        }
    }

    /// The lap ends in the four cells below the starting tail. It passes through either `outer`
    /// or `inner`, and needs the other one only as the very last cell of the game.
    fn way_near_end(&self, head: Cell, snake: &Snake, sight: &Sight) -> Direction {
        let fork = Cell::new(1, self.start_row + 2);
        let outer = fork.toward(Left);
        let inner = fork.toward(Up);
        if head == outer {
            return Up;
        }
        if head == inner {
            return Left;
        }
        if head == fork {
            let apples = sight.cells_with(Food::Apple);
            let has_apple = |cell| apples.iter().any(|apple| self.turned(*apple) == cell);
            let tail = sight.cells_of(snake).next_back();
            let is_tail_inner = tail.is_some_and(|tail| self.turned(tail) == inner);
            let goes_inner = has_apple(inner) || (is_tail_inner && !has_apple(outer));
            return if goes_inner { Up } else { Left };
        }

        let is_one_cell_left = snake.body.len() as i32 == self.width * self.height - 1;
        if !is_one_cell_left || snake.growing == 0 {
            return Up;
        }
        let neck = sight.cells_of(snake).nth(1);
        let came_by_outer = neck.is_some_and(|neck| self.turned(neck) == outer);
        if came_by_outer { Right } else { Down }
    }

    /// Returns where a cell of the real board lies on the turned one.
    fn turned(&self, Cell { x, y }: Cell) -> Cell {
        let last_column = self.width - 1;
        match self.heading {
            Right => Cell::new(x, y),
            Left => Cell::new(last_column - x, y),
            Down => Cell::new(y, x),
            Up => Cell::new(last_column - y, x),
        }
    }
}
