//! Which of a wall's eight neighbours are walls too.

use crate::sim::rules::Cell;

/// The neighbours, clockwise from the one above. Sides and corners take turns.
const AROUND: [(i32, i32); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

/// A bit for each neighbour, in the order of `AROUND`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Joins(pub u8);

impl Joins {
    pub fn of(cell: Cell, is_wall: impl Fn(Cell) -> bool) -> Self {
        let mut bits = 0;
        for (bit, (across, down)) in AROUND.into_iter().enumerate() {
            // A corner only shows between two sides, and leaving the others out saves pictures.
            let is_joined = is_wall(Cell::new(cell.x + across, cell.y + down))
                && (across == 0 || is_wall(Cell::new(cell.x + across, cell.y)))
                && (down == 0 || is_wall(Cell::new(cell.x, cell.y + down)));
            bits |= u8::from(is_joined) << bit;
        }
        Self(bits)
    }

    /// Whether the neighbour at this offset is joined.
    pub fn has(self, across: i32, down: i32) -> bool {
        /// The inverse of `AROUND`, row by row. The middle is the wall itself, and is never asked for.
        const BITS: [[u8; 3]; 3] = [[7, 0, 1], [6, 0, 2], [5, 4, 3]];
        self.0 & (1 << BITS[(down + 1) as usize][(across + 1) as usize]) != 0
    }

    /// The neighbours as they are seen on a board that is shown a quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self(self.0.rotate_left(2))
    }
}
