//! Where snakes start, and how much of each body fits there.

use super::streams::{Purpose, index_below, stream};
use super::{Cell, Direction, Rules, Start, Tile};

/// A pinwheel: each start is the half-turn of another, and no two share a row or column.
pub fn symmetric(width: i32, height: i32) -> [Start; 4] {
    let (across, down) = (width / 4, height / 4);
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
        let is_uncontested =
            |cell: &&Cell| wanted.iter().filter(|room| room.contains(cell)).count() == 1;
        starts
            .iter()
            .zip(&wanted)
            .map(|(start, room)| {
                let body = [&start.head]
                    .into_iter()
                    .chain(room.iter().take_while(is_uncontested));
                (start.heading, body.copied().collect())
            })
            .collect()
    }

    fn room_behind(&self, start: Start) -> Vec<Cell> {
        let back = start.heading.opposite();
        std::iter::successors(Some(start.head.toward(back)), |cell| {
            Some(cell.toward(back))
        })
        .take(self.length as usize - 1)
        .take_while(|cell| {
            self.board.tile(*cell) == Tile::Floor
                && !self.first_apples().contains(cell)
                && self.starts.iter().all(|other| other.head != *cell)
        })
        .collect()
    }
}
