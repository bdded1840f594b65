//! All that a pilot may know about a game: the properties of what is on the board, and never the
//! seed.

use bevy::ecs::query::QueryData;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::scratch::{Food, ScratchBoard};
use crate::sim::game::{
    Closing, Edible, Fuse, Grid, Guarded, Hardening, Harmful, Position, Pushable, Score, Snake,
    Solid, Tier, Warp,
};
use crate::sim::rules::{Cell, Direction, Tile};

/// A query filter for the pieces that a pilot treats as walls.
type IsObstacle = (
    Or<(With<Solid>, With<Hardening>, With<Harmful>)>,
    Without<Pushable>,
);

/// A query filter for the pieces that are more than food or a wall.
type IsSpecial = Or<(With<Warp>, With<Guarded>, With<Pushable>, With<Fuse>)>;

/// `QueryData` gives names to the components that a query fetches, in place of a long tuple.
#[derive(QueryData)]
struct SpecialPiece {
    position: &'static Position,
    warp: Option<&'static Warp>,
    guarded: Option<&'static Guarded>,
    pushable: Option<&'static Pushable>,
    fuse: Option<&'static Fuse>,
}

/// A read-only view of the game. A `SystemParam` bundles queries and resources, so that a system
/// can ask for them all as one parameter.
#[derive(SystemParam)]
pub struct Sight<'w, 's> {
    grid: Res<'w, Grid>,
    snakes: Query<'w, 's, &'static Snake, With<Score>>,
    positions: Query<'w, 's, &'static Position>,
    foods: Query<'w, 's, (&'static Position, &'static Edible), Without<Harmful>>,
    obstacles: Query<'w, 's, &'static Position, IsObstacle>,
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
        for &Position(cell) in &self.obstacles {
            if board.contains(cell) {
                scratch.put_wall(board.index(cell));
            }
        }
    }

    fn copy_specials(&self, scratch: &mut ScratchBoard) {
        let board = self.grid.board();
        let mut pieces: Vec<SpecialPieceItem> = self.specials.iter().collect();
        pieces.sort_unstable_by_key(|piece| piece.position.0);
        for piece in &pieces {
            let cell = piece.position.0;
            // A piece to push counts as food that can only be entered in a helpful direction.
            if piece.pushable.is_some() {
                scratch.put_food(board.index(cell), Food::Pushed);
            }
            let warps_to = other_end_of_warp(piece, &pieces);
            for way in Direction::ALL {
                self.copy_entrance(scratch, piece, way, warps_to);
            }
            if let Some(&Fuse(steps_left)) = piece.fuse {
                for near in board.around(cell) {
                    scratch.put_blast(board.index(near), steps_left);
                }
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
        let side = way.opposite();
        let mut is_barred = piece.guarded.is_some_and(|sides| sides.0[side as usize]);
        if let Some(pushable) = piece.pushable {
            let beyond = board.adjacent(cell, way);
            if pushable.0[way as usize] && self.is_clear(beyond) {
                scratch.reserve(board.index(beyond));
            } else {
                is_barred = true;
            }
        }

        let from = board.landing(cell, side);
        if board.tile(from) != Tile::Floor {
            return;
        }
        if is_barred {
            scratch.block_exit(board.index(from), way);
        } else if let Some(to) = warps_to {
            scratch.divert_exit(board.index(from), way, board.index(to));
        }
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
