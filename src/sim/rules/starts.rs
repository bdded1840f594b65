//! Where snakes start, and how much of each body fits there.

use super::streams::{Purpose, index_below, stream};
use super::{Cell, Direction, Rules, Start, Tile};

/// Four fair starts, set out like a pinwheel. Each is the half-turn of another, and no two share
/// a row or a column.
fn symmetric(width: i32, height: i32) -> [Start; 4] {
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

/// In a crowd, a snake starts with at least this many free cells between it and the tail ahead.
const GAP_AHEAD: i32 = 3;
/// In a crowd, each snake starts on a patch of at least this many cells.
const LEAST_PATCH: (i32, i32) = (7, 5);

/// How many columns and rows of patches fit on one half of a board.
fn most_patches((width, height): (i32, i32), length: u32) -> (i32, i32) {
    let patch_width = LEAST_PATCH.0.max(length as i32 + GAP_AHEAD);
    (width / 2 / patch_width, height / LEAST_PATCH.1)
}

/// Fair starts on an open board, for two or more snakes, or for as many of them as fit.
///
/// A crowd is spread evenly. The left half of it faces right, and the right half is its half-turn,
/// on the rows between. So whoever goes straight on meets nothing for half of the board.
pub fn spread(size: (i32, i32), length: u32, snakes: usize) -> Vec<Start> {
    let (width, height) = size;
    let (most_columns, most_rows) = most_patches(size, length);
    let crowd = snakes.min((2 * most_columns * most_rows) as usize);
    let pinwheel = symmetric(width, height);
    if crowd <= pinwheel.len() {
        return pinwheel.into_iter().take(snakes).collect();
    }
    let pairs = crowd.div_ceil(2) as i32;
    let rows_for = |columns: i32| (pairs + columns - 1) / columns;
    let columns = (1..=most_columns)
        .filter(|columns| rows_for(*columns) <= most_rows)
        .max_by_key(|columns| (width / 2 / columns).min(height / rows_for(*columns)))
        .expect("the board has room for the crowd");
    let rows = rows_for(columns);

    let mut starts = Vec::new();
    for pair in 0..pairs {
        let x = (2 * (pair / rows) + 1) * (width / 2) / (2 * columns);
        let y = (4 * (pair % rows) + 1) * height / (4 * rows);
        let head = Cell::new(x, y);
        starts.push(Start {
            head,
            heading: Direction::Right,
        });
        starts.push(Start {
            head: head.turned_in(width, height),
            heading: Direction::Left,
        });
    }
    starts.truncate(crowd);
    starts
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
