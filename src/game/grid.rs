//! The index that answers "what is on this cell", and the one way to change it.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::Position;
use crate::rules::streams::index_below;
use crate::rules::{Board, Cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Segment(Entity),
    Apple(Entity),
    Bonus(Entity),
    Wall(Entity),
    Portal(Entity),
}

impl Occupant {
    pub fn entity(self) -> Entity {
        let (Self::Segment(entity)
        | Self::Apple(entity)
        | Self::Bonus(entity)
        | Self::Wall(entity)
        | Self::Portal(entity)) = self;
        entity
    }
}

/// Holds every positioned entity on the board except the segments of dead snakes.
#[derive(Resource)]
pub struct Grid {
    board: Arc<Board>,
    occupants: Vec<Option<Occupant>>,
    /// Apple cells with nothing on them.
    free: usize,
    /// Apple cells with neither a segment nor a wall on them.
    uncovered: usize,
}

impl Grid {
    pub(super) fn new(board: Arc<Board>) -> Self {
        let apple_cells = board.apple_cells().len();
        Self {
            occupants: vec![None; board.area()],
            free: apple_cells,
            uncovered: apple_cells,
            board,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// `None` for an empty cell, and for any cell off the board.
    pub fn at(&self, cell: Cell) -> Option<Occupant> {
        if self.board.contains(cell) {
            self.occupants[self.board.index(cell)]
        } else {
            None
        }
    }

    /// Whether living snakes cover every apple cell.
    pub fn is_full(&self) -> bool {
        self.uncovered == 0
    }

    /// Draws apple cells uniformly and takes the first that is free, so that two games with one
    /// stream agree wherever their snakes leave them room to.
    pub fn draw_free_cell(&self, mut stream: WyRand) -> Option<Cell> {
        let cells = self.board.apple_cells();
        let mut draws = std::iter::repeat_with(|| cells[index_below(&mut stream, cells.len())]);
        if self.free == 0 {
            None
        } else {
            draws.find(|cell| self.at(*cell).is_none())
        }
    }

    fn replace(&mut self, cell: Cell, new: Option<Occupant>) -> Option<Occupant> {
        let index = self.board.index(cell);
        let old = std::mem::replace(&mut self.occupants[index], new);
        if self.board.is_apple_cell(cell) {
            let covers =
                |occupant| matches!(occupant, Some(Occupant::Segment(_) | Occupant::Wall(_)));
            self.free = self.free + usize::from(old.is_some()) - usize::from(new.is_some());
            self.uncovered = self.uncovered + usize::from(covers(old)) - usize::from(covers(new));
        }
        old
    }
}

/// Changes entities and the grid together, so that the two cannot disagree.
#[derive(SystemParam)]
pub struct Pieces<'w, 's> {
    commands: Commands<'w, 's>,
    grid: ResMut<'w, Grid>,
    positions: Query<'w, 's, &'static mut Position>,
}

impl Pieces<'_, '_> {
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where an entity is that was put on the board before this system ran.
    pub fn cell_of(&self, entity: Entity) -> Cell {
        self.positions
            .get(entity)
            .expect("every piece has a position")
            .0
    }

    pub fn spawn(
        &mut self,
        cell: Cell,
        kind: fn(Entity) -> Occupant,
        bundle: impl Bundle,
    ) -> Entity {
        let entity = self.commands.spawn((Position(cell), bundle)).id();
        self.grid.replace(cell, Some(kind(entity)));
        entity
    }

    /// Takes an entity out of the index, so that it blocks nothing, and returns where it lies.
    pub fn lift(&mut self, entity: Entity) -> Cell {
        let cell = self.cell_of(entity);
        if self
            .grid
            .at(cell)
            .is_some_and(|occupant| occupant.entity() == entity)
        {
            self.grid.replace(cell, None);
        }
        cell
    }

    /// Moves a piece, and returns whatever it has pushed out of the index.
    pub fn put(&mut self, piece: Occupant, cell: Cell) -> Option<Occupant> {
        self.lift(piece.entity());
        if let Ok(mut position) = self.positions.get_mut(piece.entity()) {
            position.0 = cell;
        }
        self.grid.replace(cell, Some(piece))
    }

    pub fn despawn(&mut self, entity: Entity) {
        self.lift(entity);
        self.commands.entity(entity).despawn();
    }
}
