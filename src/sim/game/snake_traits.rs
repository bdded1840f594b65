//! How the snakes of this game differ from plain ones. Rules set it at `Hook::Start`.

use bevy::prelude::*;

use crate::sim::rules::Cell;

#[derive(Resource, Clone, Copy, Default)]
pub struct SnakeTraits {
    /// Their bodies are there only on cells where x + y is odd.
    pub has_gaps: bool,
    pub is_immortal: bool,
    /// The cells that an apple adds beyond the first.
    pub extra_growth: u32,
    /// What they cover at a meal becomes solid.
    pub petrifies: bool,
    /// After a meal they go on from the tail.
    pub swaps_ends: bool,
    /// A drawing that lies under each head, and its size in cells.
    pub halo: Option<(&'static str, u32)>,
}

impl SnakeTraits {
    pub fn is_gap(&self, cell: Cell) -> bool {
        self.has_gaps && (cell.x + cell.y) % 2 == 0
    }

    /// Whether a head may enter that cell while a body is on it.
    pub fn can_cross(&self, cell: Cell) -> bool {
        self.is_immortal || self.is_gap(cell)
    }
}
