//! What a cell of the board is made of.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// A step onto it comes out beyond its twin. A map shows it as its number.
    Link {
        number: u8,
        twin: Cell,
    },
}
