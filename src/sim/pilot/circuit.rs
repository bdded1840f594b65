//! Fills an odd-by-odd board for a snake whose tail may never move; see `docs/filling.md`.

use super::field::Food;
use super::sight::Sight;
use crate::sim::game::Snake;
use crate::sim::rules::{Board, Cell, Direction};

/// Each apple on the board is eaten and comes back at most about this often in one lap.
const MEALS_PER_APPLE: usize = 12;

/// One lap of all cells but one, which ends beside both the starting tail and the cell left out.
/// It is worked out as if the snake had started on the left edge, heading right.
#[derive(Clone)]
pub struct Circuit {
    heading: Direction,
    /// Along that heading, and across it.
    sides: (i32, i32),
    /// The row that the snake started in.
    lane: i32,
}

impl Circuit {
    /// `None` where the filler will do, or where no such lap exists. `body` is head first.
    pub fn where_needed(
        board: &Board,
        body: &[Cell],
        heading: Direction,
        growing: u32,
        apples: usize,
    ) -> Option<Self> {
        let is_upright = matches!(heading, Direction::Up | Direction::Down);
        let sides = if is_upright {
            (board.height, board.width)
        } else {
            (board.width, board.height)
        };
        let mut circuit = Self {
            heading,
            sides,
            lane: 0,
        };
        let Cell { x, y: lane } = circuit.turned(*body.last()?);
        circuit.lane = lane;
        let may_outgrow =
            growing > 0 && growing as usize + MEALS_PER_APPLE * apples + body.len() >= board.area();
        let exists =
            board.area() % 2 == 1 && x == 0 && lane % 2 == 0 && (2..sides.1 - 2).contains(&lane);
        (may_outgrow && exists && body.len() < sides.0 as usize).then_some(circuit)
    }

    pub fn steer(&self, snake: &Snake, sight: &Sight) -> Direction {
        use Direction::{Down, Left, Right, Up};
        let mut cells = sight.cells_of(snake);
        let head = cells.next().unwrap_or_default();
        let tail = self.turned(cells.next_back().unwrap_or(head));
        let ((width, height), lane, at) = (self.sides, self.lane, self.turned(head));
        // The lap passes through either of these two, and needs the other only for the last cell.
        let (outer, inner) = (Cell::new(0, lane + 2), Cell::new(1, lane + 1));
        let has_apple = |twin| {
            sight
                .cells_with(Food::Apple)
                .iter()
                .any(|apple| self.turned(*apple) == twin)
        };
        let is_last_cell = snake.body.len() as i32 == width * height - 1;
        let way = match (at.x, at.y) {
            (0, y) if y == lane + 1 && is_last_cell && snake.growing > 0 => {
                if self.turned(sight.cells_of(snake).nth(1).unwrap_or(head)) == outer {
                    Right
                } else {
                    Down
                }
            }
            (0, y) if y == lane + 1 || y == lane + 2 => Up,
            (1, y) if y == lane + 1 => Left,
            (1, y) if y == lane + 2 => {
                if has_apple(inner) || (tail == inner && !has_apple(outer)) {
                    Up
                } else {
                    Left
                }
            }
            (x, y) if x == width - 1 => {
                if y == height - 1 {
                    Left
                } else {
                    Down
                }
            }
            (x, y) if y <= lane => match y % 2 == 0 {
                true if x < width - 2 || y == 0 => Right,
                false if x > 0 => Left,
                _ => Up,
            },
            (x @ (0 | 1), y) => match (x, y % 2) {
                (1, 0) => Left,
                (0, 1) => Right,
                _ => Up,
            },
            (x, y) if x % 2 == 1 => {
                if y > lane + 1 {
                    Up
                } else {
                    Left
                }
            }
            (_, y) => {
                if y < height - 1 {
                    Down
                } else {
                    Left
                }
            }
        };
        let leads_there = |real: &Direction| self.turned(head.toward(*real)) == at.toward(way);
        Direction::ALL.into_iter().find(leads_there).unwrap_or(way)
    }

    fn turned(&self, Cell { x, y }: Cell) -> Cell {
        let last = self.sides.0 - 1;
        match self.heading {
            Direction::Right => Cell::new(x, y),
            Direction::Left => Cell::new(last - x, y),
            Direction::Down => Cell::new(y, x),
            Direction::Up => Cell::new(last - y, x),
        }
    }
}
