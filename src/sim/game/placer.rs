//! Finds cells for the pieces of rules, so that chance never kills or strands.

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::{Hardening, Pieces, Progress, Seed, Snake, Solid, Tier};
use crate::sim::rules::streams::{Purpose, index_below, stream};
use crate::sim::rules::{Board, Cell, Direction};

/// Whatever can kill appears more than this many steps from every head.
const CLEAR_STEPS: usize = 3;
/// Bounds the work in a huge maze where nearly every site would cut floor off.
const MAX_SEARCHES: usize = 64;

#[derive(SystemParam)]
pub struct Placer<'w, 's> {
    pub pieces: Pieces<'w, 's>,
    pub progress: ResMut<'w, Progress>,
    seed: Res<'w, Seed>,
    snakes: Query<'w, 's, &'static Snake>,
    obstacles: Query<'w, 's, (), Or<(With<Solid>, With<Hardening>)>>,
}

impl Placer<'_, '_> {
    pub fn board(&self) -> &Board {
        self.pieces.grid().board()
    }

    /// The stream for something that happens once, such as an apple of that number.
    pub fn draws(&self, purpose: Purpose, number: u32) -> WyRand {
        stream(self.seed.0, purpose, number.into())
    }

    /// The stream for what happens to the piece on that cell, in this step.
    pub fn draws_at(&self, purpose: Purpose, cell: Cell) -> WyRand {
        let number = u64::from(self.progress.step + 1) << 32 | self.board().index(cell) as u64;
        stream(self.seed.0, purpose, number)
    }

    pub fn heads(&self) -> Vec<Cell> {
        let living = self.snakes.iter().filter(|snake| snake.is_alive());
        living
            .map(|snake| self.pieces.cell_of(snake.head()))
            .collect()
    }

    /// The cells up to `CLEAR_STEPS` from a head, through links or past them, and ignoring walls.
    pub fn near_heads(&self) -> Vec<Cell> {
        let (board, mut cells) = (self.board(), self.heads());
        for _ in 0..CLEAR_STEPS {
            for cell in cells.clone() {
                for way in Direction::ALL {
                    cells.extend([board.adjacent(cell, way), board.landing(cell, way)]);
                }
            }
            cells.sort();
            cells.dedup();
        }
        cells
    }

    /// Whether a cell of the board is solid or about to be. An item that this very system has
    /// spawned has no properties yet, and counts as solid.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        let grid = self.pieces.grid();
        let blocks = |piece| self.obstacles.contains(piece);
        grid.at(cell, Tier::Item)
            .is_some_and(|item| blocks(item) || self.pieces.is_new(item))
            || grid.at(cell, Tier::Floor).is_some_and(blocks)
    }

    /// By index: the cells that a head can get to and leave again, bodies aside.
    pub fn feeding_ground(&self, heads: &[Cell]) -> Vec<bool> {
        let board = self.board();
        let reached = board.reachable_from(heads, |cell| !self.is_blocked(cell));
        board.without_dead_ends(reached)
    }

    /// The free apple cells, in random order.
    pub fn free_cells(&self, mut draws: WyRand) -> impl Iterator<Item = Cell> {
        let mut untried = self.board().apple_cells().to_vec();
        std::iter::from_fn(move || {
            (!untried.is_empty())
                .then(|| untried.swap_remove(index_below(&mut draws, untried.len())))
        })
        .filter(|cell| self.pieces.grid().is_free(*cell))
    }

    /// Those that are not near a head.
    pub fn far_cells(&self, draws: WyRand) -> impl Iterator<Item = Cell> {
        let near = self.near_heads();
        self.free_cells(draws)
            .filter(move |cell| !near.contains(cell))
    }

    /// A far cell that `suits`, where something solid makes no dead end and cuts no floor off.
    pub fn fair_site(&self, draws: WyRand, suits: impl Fn(Cell) -> bool) -> Option<Cell> {
        self.far_cells(draws)
            .filter(|site| self.leaves_no_dead_end(*site))
            .take(MAX_SEARCHES)
            .find(|site| self.leaves_floor_joined(*site) && suits(*site))
    }

    fn ways_out(&self, cell: Cell, site: Cell) -> impl Iterator<Item = Cell> {
        let exits = self.board().exits(cell);
        exits.filter(move |next| *next != site && !self.is_blocked(*next))
    }

    fn leaves_no_dead_end(&self, site: Cell) -> bool {
        let on_a_loop = |cell: &Cell| self.board().is_apple_cell(*cell);
        self.ways_out(site, site).all(|next| {
            on_a_loop(&next) && self.ways_out(next, site).filter(on_a_loop).count() >= 2
        })
    }

    /// Whether the cells around it can still reach each other; the search usually ends within a few.
    fn leaves_floor_joined(&self, site: Cell) -> bool {
        let mut unreached: Vec<Cell> = self.ways_out(site, site).collect();
        let mut pending: VecDeque<Cell> = unreached.first().copied().into_iter().collect();
        let mut seen = vec![false; self.board().area()];
        while !unreached.is_empty()
            && let Some(cell) = pending.pop_front()
        {
            if !std::mem::replace(&mut seen[self.board().index(cell)], true) {
                unreached.retain(|other| *other != cell);
                pending.extend(self.ways_out(cell, site));
            }
        }
        unreached.is_empty()
    }
}

/// Pieces with their cells, in an order that is the same everywhere, which that of a query is not.
pub fn by_cell<T>(
    pieces: &Pieces,
    found: impl IntoIterator<Item = (Entity, T)>,
) -> Vec<(Cell, Entity, T)> {
    let located = found
        .into_iter()
        .map(|(piece, rest)| (pieces.cell_of(piece), piece, rest));
    let mut located: Vec<_> = located.collect();
    // One sort of indices serves every `T`, which keeps the page small.
    let mut order: Vec<(Cell, usize)> = located.iter().map(|(cell, ..)| *cell).zip(0..).collect();
    order.sort_unstable();
    let mut slots: Vec<_> = located.drain(..).map(Some).collect();
    order
        .into_iter()
        .filter_map(|(_, place)| slots[place].take())
        .collect()
}

/// The lowest mark that is not among `taken`.
pub fn unused_mark(taken: &[usize]) -> usize {
    (0..taken.len())
        .find(|mark| !taken.contains(mark))
        .unwrap_or(taken.len())
}
