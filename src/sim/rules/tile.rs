//! What a cell of the board is made of.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// One end of a portal. A head that steps onto it comes out on the cell beyond `twin`.
    /// A level file shows both ends as `number`.
    Link {
        number: u8,
        twin: Cell,
    },
}
