//! All that a pilot may know about a game: the properties of what is on the board, and never the
//! seed.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::brawler::Lookout;
use super::scratch::{CellIndex, Food, ScratchBoard};
use crate::sim::game::{
    Closing, Edible, Grid, Harmful, Hazards, Position, Pushable, Score, Snake, Tier, Warp,
};
use crate::sim::rules::{Cell, Direction, Tile};

/// A query filter for the pieces that move a head, or that a head moves.
type IsSpecial = Or<(With<Warp>, With<Pushable>)>;

/// `QueryData` gives names to the components that a query fetches, in place of a long tuple.
#[derive(QueryData)]
struct SpecialPiece {
    position: &'static Position,
    warp: Option<&'static Warp>,
    pushable: Option<&'static Pushable>,
}

/// A read-only view of the game. A `SystemParam` bundles queries and resources, so that a system
/// can ask for them all as one parameter.
#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    pub grid: Res<'w, Grid>,
    pub lookout: Lookout<'w, 's>,
    snakes: Query<'w, 's, &'static Snake, With<Score>>,
    positions: Query<'w, 's, &'static Position>,
    foods: Query<'w, 's, (&'static Position, &'static Edible), Without<Harmful>>,
    harmful: Query<'w, 's, &'static Position, With<Harmful>>,
    hazards: Hazards<'w, 's>,
    specials: Query<'w, 's, SpecialPiece, IsSpecial>,
    closing: Query<'w, 's, (&'static Position, &'static Closing)>,
}

impl Sight<'_, '_> {
    /// Returns a snake's cells, head first.
    pub fn cells_of(&self, snake: &Snake) -> impl DoubleEndedIterator<Item = Cell> {
        let segments = snake.body.iter();
        let positions = segments.filter_map(|segment| self.positions.get(*segment).ok());
        positions.map(|position| position.0)
    }

    /// Returns the cells with apples, or those with treats. They are sorted, because the order of a
    /// query differs between platforms.
    pub fn cells_with(&self, food: Food) -> Vec<Cell> {
        let wants_apples = food == Food::Apple;
        let mut cells = Vec::new();
        for (position, edible) in &self.foods {
            if edible.is_apple == wants_apples {
                cells.push(position.0);
            }
        }
        cells.sort_unstable();
        cells
    }

    /// Makes the scratch board show the game as it stands.
    pub fn copy_to(&self, scratch: &mut ScratchBoard) {
        let board = self.grid.board();
        scratch.clear();
        for food in [Food::Apple, Food::Treat] {
            for cell in self.cells_with(food) {
                scratch.put_food(board.index(cell), food);
            }
        }
        for snake in &self.snakes {
            if snake.is_alive() {
                let tail_first = self.cells_of(snake).rev();
                scratch.put_snake(snake, tail_first.map(|cell| board.index(cell)));
            }
        }
        self.copy_specials(scratch);
        for (&Position(cell), &Closing(steps_left)) in &self.closing {
            scratch.close_after(board.index(cell), steps_left);
        }
        self.copy_hazards(scratch);
    }

    fn copy_hazards(&self, scratch: &mut ScratchBoard) {
        let board = self.grid.board();
        for cell in self.hazards.solid_cells() {
            if !self.has_pushable(cell) {
                scratch.put_wall(board.index(cell));
            }
        }
        for &Position(cell) in &self.harmful {
            scratch.put_wall(board.index(cell));
        }
        for cell in self.hazards.guarded_cells() {
            for way in Direction::ALL {
                if self.hazards.guard_against(cell, way).is_some()
                    && let Some(from) = self.cell_before(cell, way)
                {
                    scratch.block_exit(from, way);
                }
            }
        }
        for blast in self.hazards.blasts() {
            scratch.put_blast(board.index(blast.cell), blast.in_steps);
        }
    }

    fn copy_specials(&self, scratch: &mut ScratchBoard) {
        let board = self.grid.board();
        let mut pieces: Vec<SpecialPieceItem> = self.specials.iter().collect();
        pieces.sort_unstable_by_key(|piece| piece.position.0);
        for piece in &pieces {
            // A piece to push counts as food that can only be entered in a helpful direction.
            if piece.pushable.is_some() {
                scratch.put_food(board.index(piece.position.0), Food::Pushed);
            }
            let warps_to = other_end_of_warp(piece, &pieces);
            for way in Direction::ALL {
                self.copy_entrance(scratch, piece, way, warps_to);
            }
        }
    }

    /// Copies what happens to a head that enters a special piece's cell while heading `way`.
    fn copy_entrance(
        &self,
        scratch: &mut ScratchBoard,
        piece: &SpecialPieceItem,
        way: Direction,
        warps_to: Option<Cell>,
    ) {
        let board = self.grid.board();
        let cell = piece.position.0;
        let mut is_barred = false;
        if let Some(pushable) = piece.pushable {
            let beyond = board.adjacent(cell, way);
            if pushable.0[way as usize] && self.is_clear(beyond) {
                scratch.reserve(board.index(beyond));
            } else {
                is_barred = true;
            }
        }

        let Some(from) = self.cell_before(cell, way) else {
            return;
        };
        if is_barred {
            scratch.block_exit(from, way);
        } else if let Some(to) = warps_to {
            scratch.divert_exit(from, way, board.index(to));
        }
    }

    /// Returns the floor from which a head that is going `way` enters a cell.
    fn cell_before(&self, cell: Cell, way: Direction) -> Option<CellIndex> {
        let board = self.grid.board();
        let from = board.landing(cell, way.opposite());
        (board.tile(from) == Tile::Floor).then(|| board.index(from))
    }

    fn has_pushable(&self, cell: Cell) -> bool {
        let mut pieces = self.specials.iter_many(self.grid.at(cell, Tier::Item));
        pieces.any(|piece| piece.pushable.is_some())
    }

    /// Returns whether no item and no snake lies on a cell.
    fn is_clear(&self, cell: Cell) -> bool {
        self.grid.at(cell, Tier::Item).is_none() && self.grid.at(cell, Tier::Segment).is_none()
    }
}

/// Returns where a head comes out that enters `piece`, if the piece is one of a pair of warps.
fn other_end_of_warp(piece: &SpecialPieceItem, pieces: &[SpecialPieceItem]) -> Option<Cell> {
    let warp = piece.warp?;
    let other_end = pieces
        .iter()
        .find(|other| other.warp == Some(warp) && other.position != piece.position)?;
    Some(other_end.position.0)
}
