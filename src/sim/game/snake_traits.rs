//! How the snakes of the current game differ from plain ones.

use bevy::prelude::*;

use crate::sim::rules::Cell;

/// Modes set these at `Hook::Start`. The stages, the pilots and the view read them, and so need
/// not know which modes there are.
#[derive(Resource, Clone, Copy, Default)]
pub struct SnakeTraits {
    /// Bodies are there only on the cells where x + y is odd.
    pub has_gaps: bool,
    /// Nothing kills a snake.
    pub is_immortal: bool,
    /// A snake that has crashed is still in the game, and comes back.
    pub respawns: bool,
    /// The cells that an apple adds beyond the first.
    pub extra_growth: u32,
    /// The cells that a snake covers at a meal become solid.
    pub petrifies: bool,
    /// After a meal, a snake goes on from its tail.
    pub swaps_ends: bool,
    /// If the last snakes die together, their points decide the round.
    pub points_break_ties: bool,
    /// The name of a drawing that lies under each head, and its size in cells.
    pub halo: Option<(&'static str, u32)>,
}

impl SnakeTraits {
    /// Whether a body has a gap when it is on this cell.
    pub fn is_gap(&self, cell: Cell) -> bool {
        self.has_gaps && (cell.x + cell.y) % 2 == 0
    }

    /// Whether a head may enter this cell while a body is on it.
    pub fn can_cross(&self, cell: Cell) -> bool {
        self.is_immortal || self.is_gap(cell)
    }
}
