//! A board in the making, which optional rules may still reshape.

use super::{Cell, Level, Start, Tile};

/// A mode's `reshape` may change this, and then it becomes the game's fixed `Board`.
pub struct Plot<'a> {
    pub level: Option<&'a Level>,
    pub width: i32,
    pub height: i32,
    /// Whether a snake that leaves by one edge comes back by the opposite one.
    pub wrap: bool,
    /// The tiles, in reading order.
    pub tiles: Vec<Tile>,
    /// There is a start for each seat, and then one for a twin that shares the last seat.
    pub starts: Vec<Start>,
    /// A cell of floor that no snake can use, and which so gets no apple.
    pub barren: Option<Cell>,
}
