//! The index that answers "what is on this cell", and the one way to change it.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use bevy::ecs::entity::MapEntities;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::Position;
use crate::sim::rules::streams::index_below;
use crate::sim::rules::{Board, Cell};

/// A cell holds pieces of each tier at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tier {
    /// Snakes and items pass over it.
    Floor,
    /// What a head meets.
    Item,
    Segment,
}

/// Holds every positioned entity on the board except the segments of dead snakes.
#[derive(Resource, Clone)]
#[component(map_entities)]
pub struct Grid {
    board: Arc<Board>,
    /// For each cell and tier, the piece that came last.
    tops: Vec<[Option<Entity>; 3]>,
    /// By cell and tier, those that came before it, oldest first.
    buried: BTreeMap<(usize, usize), VecDeque<Entity>>,
    /// Apple cells with nothing on them.
    free: usize,
}

impl MapEntities for Grid {
    fn map_entities<E: EntityMapper>(&mut self, mapper: &mut E) {
        let tops = self.tops.iter_mut().flatten().flatten();
        for piece in tops.chain(self.buried.values_mut().flatten()) {
            *piece = mapper.get_mapped(*piece);
        }
    }
}

/// All that it knows follows from the entities, which are summed themselves.
impl Hash for Grid {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Grid {
    pub(super) fn new(board: Arc<Board>) -> Self {
        Self {
            tops: vec![[None; 3]; board.area()],
            buried: BTreeMap::new(),
            free: board.apple_cells().len(),
            board,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The piece of that tier that came last; `None` for any cell off the board.
    pub fn at(&self, cell: Cell, tier: Tier) -> Option<Entity> {
        let index = self.board.contains(cell).then(|| self.board.index(cell))?;
        self.tops[index][tier as usize]
    }

    /// Every piece of that tier on a cell of the board.
    pub fn all_at(&self, cell: Cell, tier: Tier) -> impl Iterator<Item = Entity> {
        let place = (self.board.index(cell), tier as usize);
        let buried = self.buried.get(&place).into_iter().flatten();
        self.at(cell, tier).into_iter().chain(buried.copied())
    }

    /// Whether a cell of the board holds nothing at all.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.tops[self.board.index(cell)] == [None; 3]
    }

    /// Whether a cell is a free apple cell.
    pub fn has_room(&self, cell: Cell) -> bool {
        self.board.is_apple_cell(cell) && self.is_free(cell)
    }

    /// How many such cells there are.
    pub fn free_count(&self) -> usize {
        self.free
    }

    /// Whether living snakes cover every apple cell that is not blocked.
    pub fn is_full(&self, is_solid: impl Fn(Entity) -> bool) -> bool {
        let is_covered = |cell: &Cell| {
            self.at(*cell, Tier::Segment).is_some()
                || self.at(*cell, Tier::Item).is_some_and(&is_solid)
        };
        let cells = self.board.apple_cells();
        self.free == 0 && !cells.is_empty() && cells.iter().all(is_covered)
    }

    /// Draws apple cells uniformly and takes the first that is free, so that two games with one
    /// stream agree wherever their snakes leave them room to.
    pub fn draw_free_cell(&self, mut stream: WyRand) -> Option<Cell> {
        let cells = self.board.apple_cells();
        let mut draws = std::iter::repeat_with(|| cells[index_below(&mut stream, cells.len())]);
        (self.free > 0).then(|| draws.find(|cell| self.is_free(*cell)))?
    }

    fn add(&mut self, piece: Entity, cell: Cell, tier: Tier) {
        self.free -= usize::from(self.has_room(cell));
        let place = (self.board.index(cell), tier as usize);
        if let Some(below) = self.tops[place.0][place.1].replace(piece) {
            self.buried.entry(place).or_default().push_back(below);
        }
    }

    /// Says whether it was there.
    fn remove(&mut self, piece: Entity, cell: Cell) -> bool {
        let index = self.board.index(cell);
        for (tier, top) in self.tops[index].iter_mut().enumerate() {
            let pile = self.buried.get_mut(&(index, tier));
            if *top == Some(piece) {
                *top = pile.and_then(VecDeque::pop_back);
                self.free += usize::from(self.has_room(cell));
                return true;
            } else if let Some(pile) = pile
                && let Some(depth) = pile.iter().position(|buried| *buried == piece)
            {
                return pile.remove(depth).is_some();
            }
        }
        false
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
    pub fn cell_of(&self, piece: Entity) -> Cell {
        self.positions
            .get(piece)
            .expect("every piece has a position")
            .0
    }

    pub fn spawn(&mut self, cell: Cell, tier: Tier, properties: impl Bundle) -> Entity {
        let piece = self.commands.spawn((Position(cell), properties)).id();
        self.grid.add(piece, cell, tier);
        piece
    }

    /// Takes a piece out of the index, so that it blocks nothing, and returns where it lies.
    pub fn lift(&mut self, piece: Entity) -> Cell {
        let cell = self.cell_of(piece);
        self.grid.remove(piece, cell);
        cell
    }

    pub fn put(&mut self, piece: Entity, cell: Cell, tier: Tier) {
        self.lift(piece);
        if let Ok(mut position) = self.positions.get_mut(piece) {
            position.0 = cell;
        }
        self.grid.add(piece, cell, tier);
    }

    /// Does nothing to a piece that this system has despawned already.
    pub fn despawn(&mut self, piece: Entity) {
        let cell = self.cell_of(piece);
        if self.grid.remove(piece, cell) {
            self.commands.entity(piece).despawn();
        }
    }

    /// Whether this very system has spawned it.
    pub fn is_new(&self, piece: Entity) -> bool {
        !self.positions.contains(piece)
    }

    /// False once this system has despawned it.
    pub fn is_on_board(&self, piece: Entity) -> bool {
        let cell = self.cell_of(piece);
        [Tier::Floor, Tier::Item, Tier::Segment]
            .into_iter()
            .any(|tier| self.grid.all_at(cell, tier).any(|other| other == piece))
    }
}
