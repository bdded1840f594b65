//! Answers which pieces kill a head, from the components in `pieces.rs`.
//!
//! Collision, `Dangers` and the pilots all ask here, so a piece only has to say once that it kills.
//! It may be an item, or lie on the floor.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Border, Edible, Fuse, Grid, Guarded, Hardening, Position, Solid, SolidKind};
use crate::sim::rules::{Cell, Direction};

/// A query filter for the pieces that a way to the food must not depend on passing.
pub(super) type IsObstacle = Or<(
    With<Solid>,
    With<Hardening>,
    (With<Guarded>, Without<Edible>),
)>;

/// A cell on which a burning fuse will kill a head.
pub struct Blast {
    pub cell: Cell,
    /// The cell of the piece that goes off.
    pub culprit: Cell,
    /// The coming step is 1.
    pub in_steps: u32,
}

/// A system that asks for this parameter can ask what kills. Bodies and the edge are not pieces
/// of that sort: see `collision.rs`.
#[derive(SystemParam)]
pub struct Hazards<'w, 's> {
    pub grid: Res<'w, Grid>,
    solids: Query<'w, 's, (&'static Solid, &'static Position), Without<Border>>,
    hardening: Query<'w, 's, (&'static Hardening, &'static Position)>,
    guards: Query<'w, 's, (&'static Guarded, &'static Position)>,
    fuses: Query<'w, 's, (&'static Fuse, &'static Position)>,
}

impl Hazards<'_, '_> {
    /// What kills a head on this cell, whichever way it came.
    pub fn solid_on(&self, cell: Cell) -> Option<SolidKind> {
        let (solid, _) = self.solids.iter_many(self.grid.pieces_at(cell)).next()?;
        Some(solid.0)
    }

    /// What kills a head on this cell as soon as no body lies there.
    pub fn hardening_on(&self, cell: Cell) -> Option<SolidKind> {
        let (coat, _) = self.hardening.iter_many(self.grid.pieces_at(cell)).next()?;
        Some(coat.0)
    }

    /// What kills a head that enters this cell while going that way.
    pub fn guard_against(&self, cell: Cell, heading: Direction) -> Option<SolidKind> {
        let mut guards = self.guards.iter_many(self.grid.pieces_at(cell));
        let (guard, _) = guards.find(|(guard, _)| guard.stops(heading))?;
        Some(guard.kind)
    }

    /// The cell of a piece whose blast kills a head that ends the coming step on this cell.
    pub fn blast_on(&self, cell: Cell) -> Option<Cell> {
        let hits = self
            .blasts()
            .filter(|blast| blast.cell == cell && blast.in_steps == 1);
        // Taking the least cell keeps the order of the query out of the game.
        hits.map(|blast| blast.culprit).min()
    }

    /// Every cell that is solid or is hardening.
    pub fn solid_cells(&self) -> impl Iterator<Item = Cell> {
        let solid = self.solids.iter().map(|(_, position)| position.0);
        let hardening = self.hardening.iter().map(|(_, position)| position.0);
        solid.chain(hardening)
    }

    /// Every cell that kills a head from some side.
    pub fn guarded_cells(&self) -> impl Iterator<Item = Cell> {
        self.guards.iter().map(|(_, position)| position.0)
    }

    /// Every blast that is coming.
    pub fn blasts(&self) -> impl Iterator<Item = Blast> {
        self.fuses.iter().flat_map(|(fuse, position)| {
            let around = self.grid.board().around(position.0);
            around.map(|cell| Blast {
                cell,
                culprit: position.0,
                in_steps: fuse.0,
            })
        })
    }
}
