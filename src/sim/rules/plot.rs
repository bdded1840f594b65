//! A board in the making, which optional rules may still reshape.

use super::{Cell, Level, Start, Tile};

pub struct Plot<'a> {
    pub level: Option<&'a Level>,
    pub width: i32,
    pub height: i32,
    pub wrap: bool,
    /// In reading order.
    pub tiles: Vec<Tile>,
    /// One for each seat, and then any for snakes that share the last seat.
    pub starts: Vec<Start>,
    /// A cell of floor that no snake can use.
    pub barren: Option<Cell>,
}
