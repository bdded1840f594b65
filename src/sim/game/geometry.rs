//! The board as a player can really use it, which a `mirror` twin changes.
//!
//! Whatever a snake does on a cell, its twin does on the opposite cell, and they die together. So
//! for the player, two opposite cells are one place: an obstacle on either of them blocks both.

use std::collections::BTreeMap;

use crate::sim::rules::{Board, Cell, Edition, Rules};

/// Whether pieces are placed with the twin in mind. The first edition of the rules overlooked it.
pub fn minds_twin(rules: &Rules) -> bool {
    rules.has_twin() && rules.edition >= Edition::Second
}

/// A board, and whether its opposite cells count as one place.
#[derive(Clone, Copy)]
pub struct Geometry<'a> {
    pub board: &'a Board,
    pub has_twin: bool,
}

impl Geometry<'_> {
    /// The cell that the twin is on while the snake is on `cell`, if there is a twin.
    pub fn opposite(self, cell: Cell) -> Option<Cell> {
        if self.has_twin {
            Some(self.board.turned(cell))
        } else {
            None
        }
    }

    /// Whether something holds for a cell, or for the twin's cell opposite it.
    pub fn on_either_side(self, cell: Cell, holds: impl Fn(Cell) -> bool) -> bool {
        holds(cell) || self.opposite(cell).is_some_and(holds)
    }

    /// The cell that stands for a place. With a twin, that is the lesser of the two opposite cells.
    pub fn place(self, cell: Cell) -> Cell {
        match self.opposite(cell) {
            Some(opposite) => cell.min(opposite),
            None => cell,
        }
    }

    /// The places that are one step from a cell, pieces aside.
    pub fn exits(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let mut exits = [None; 4];
        for (slot, exit) in self.board.exits(cell).enumerate() {
            let place = self.place(exit);
            if self.has_twin {
                // Two heads cannot enter the very middle together, and they cannot trade cells.
                let meets_twin = self.opposite(exit) == Some(exit) || place == self.place(cell);
                // A snake that came by one of two opposite cells has the twin's neck on the other.
                let is_repeated = exits.contains(&Some(place));
                if meets_twin || is_repeated {
                    continue;
                }
            }
            exits[slot] = Some(place);
        }
        exits.into_iter().flatten()
    }

    /// Whether a cell has fewer than two exits that are open, so that a snake could not leave it.
    pub fn is_dead_end(self, cell: Cell, is_open: impl Fn(Cell) -> bool) -> bool {
        self.exits(cell).filter(|exit| is_open(*exit)).count() < 2
    }

    /// Whether the twin is in the way of a snake that goes round a cell, by the eight around it.
    pub fn is_crowded_by_twin(self, cell: Cell) -> bool {
        let Some(opposite) = self.opposite(cell) else {
            return false;
        };
        let gap = self.board.gap(cell, opposite);
        gap.x.abs() <= 2 && gap.y.abs() <= 2
    }
}

/// The moves that a system has made, so that two pieces that lay opposite each other stay so.
#[derive(Default)]
pub struct Relocations(BTreeMap<Cell, Cell>);

impl Relocations {
    /// Where the piece on `from` should go: opposite the piece that lay opposite it, if that one
    /// has moved, and otherwise wherever `find_site` says.
    pub fn site_for(
        &mut self,
        from: Cell,
        geometry: Geometry,
        find_site: impl FnOnce() -> Option<Cell>,
    ) -> Option<Cell> {
        if let Some(opposite) = geometry.opposite(from)
            && let Some(partners_site) = self.0.remove(&opposite)
        {
            return geometry.opposite(partners_site);
        }
        let site = find_site()?;
        self.0.insert(from, site);
        Some(site)
    }
}
