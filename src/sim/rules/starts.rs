//! Where snakes start, and how much of each body fits there.

use super::streams::{Purpose, index_below, stream};
use super::{Cell, Direction, Rules, Start, Tile};

/// Four fair starts, set out like a pinwheel. Each is the half-turn of another, and no two share
/// a row or a column.
pub fn symmetric(width: i32, height: i32) -> [Start; 4] {
    let across = width / 4;
    let down = height / 4;
    let start = |x, y, heading| Start {
        head: Cell::new(x, y),
        heading,
    };
    [
        start(across - 1, down, Direction::Right),
        start(width - across, height - 1 - down, Direction::Left),
        start(width - 1 - across, down - 1, Direction::Down),
        start(across, height - down, Direction::Up),
    ]
}

impl Rules {
    /// Each snake's heading and first cells, head first. A body that does not fit is cut short.
    pub fn starting_bodies(&self, seed: u64) -> Vec<(Direction, Vec<Cell>)> {
        let mut starts = self.starts.clone();
        if self.heading_is_drawn {
            let drawn = index_below(&mut stream(seed, Purpose::HEADING, 0), Direction::ALL.len());
            starts[0].heading = Direction::ALL[drawn];
        }
        let wanted: Vec<Vec<Cell>> = starts
            .iter()
            .map(|start| self.room_behind(*start))
            .collect();

        let mut bodies = Vec::new();
        for (start, room) in starts.iter().zip(&wanted) {
            let mut body = vec![start.head];
            for cell in room {
                // Neither snake gets a cell that two of them want.
                let rivals_for_cell = wanted.iter().filter(|other| other.contains(cell));
                if rivals_for_cell.count() > 1 {
                    break;
                }
                body.push(*cell);
            }
            bodies.push((start.heading, body));
        }
        bodies
    }

    /// The free cells in a straight line behind a head, as many as its body needs.
    fn room_behind(&self, start: Start) -> Vec<Cell> {
        let mut room = Vec::new();
        let mut cell = start.head;
        for _ in 1..self.length {
            cell = cell.toward(start.heading.opposite());
            let is_free = self.board.tile(cell) == Tile::Floor
                && !self.first_apples().contains(&cell)
                && self.starts.iter().all(|other| other.head != cell);
            if !is_free {
                break;
            }
            room.push(cell);
        }
        room
    }
}
