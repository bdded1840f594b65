//! `sprouting-walls`: every second apple raises a wall, where it is fair to.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::switched_on;
use crate::game::{Grid, Hook, Move, Occupant, Pieces, Progress, Seed, Snake, Wall};
use crate::rules::options::SPROUTING_WALLS;
use crate::rules::streams::{Purpose, index_below, stream};
use crate::rules::{Board, Cell, Direction};

const APPLES_PER_WALL: u32 = 2;
const CLEAR_STEPS: usize = 3;
/// Bounds the work in a huge maze where nearly every wall would cut floor off.
const MAX_SEARCHES: usize = 64;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        sprout_walls
            .in_set(Hook::Furnish)
            .in_set(SproutWalls)
            .run_if(switched_on(&SPROUTING_WALLS)),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct SproutWalls;

fn sprout_walls(
    snakes: Query<&Snake>,
    moves: Query<&Move>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut pieces: Pieces,
) {
    for apple in progress
        .apples_just_eaten(&moves)
        .filter(|apple| apple.is_multiple_of(APPLES_PER_WALL))
    {
        let grid = pieces.grid();
        let living = snakes.iter().filter(|snake| snake.is_alive());
        let too_near = within_reach(
            grid.board(),
            living.map(|snake| pieces.cell_of(snake.head())).collect(),
        );
        let mut draws = stream(seed.0, Purpose::Wall, apple.into());
        let mut untried = grid.board().apple_cells().to_vec();
        let shuffled = std::iter::from_fn(|| {
            (!untried.is_empty())
                .then(|| untried.swap_remove(index_below(&mut draws, untried.len())))
        });
        let site = shuffled
            .filter(|cell| grid.at(*cell).is_none() && !too_near.contains(cell))
            .filter(|cell| leaves_no_dead_end(grid, *cell))
            .take(MAX_SEARCHES)
            .find(|cell| leaves_floor_joined(grid, *cell));
        if let Some(cell) = site {
            pieces.spawn(cell, Occupant::Wall, Wall);
        }
    }
}

/// The cells up to `CLEAR_STEPS` from a head, through portals or past them, and ignoring walls.
fn within_reach(board: &Board, mut cells: Vec<Cell>) -> Vec<Cell> {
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

/// The floor next to `cell` as it would be with a wall on `site`.
fn ways_out(grid: &Grid, cell: Cell, site: Cell) -> impl Iterator<Item = Cell> {
    let is_open =
        move |next: &Cell| *next != site && !matches!(grid.at(*next), Some(Occupant::Wall(_)));
    grid.board().exits(cell).filter(is_open)
}

fn leaves_no_dead_end(grid: &Grid, site: Cell) -> bool {
    let on_a_loop = |cell: &Cell| grid.board().is_apple_cell(*cell);
    ways_out(grid, site, site)
        .all(|next| on_a_loop(&next) && ways_out(grid, next, site).filter(on_a_loop).count() >= 2)
}

/// Whether the cells around `site` can still reach each other; the search usually ends within a few.
fn leaves_floor_joined(grid: &Grid, site: Cell) -> bool {
    let mut unreached: Vec<Cell> = ways_out(grid, site, site).collect();
    let mut pending: VecDeque<Cell> = unreached.first().copied().into_iter().collect();
    let mut seen = vec![false; grid.board().area()];
    while !unreached.is_empty()
        && let Some(cell) = pending.pop_front()
    {
        if !std::mem::replace(&mut seen[grid.board().index(cell)], true) {
            unreached.retain(|other| *other != cell);
            pending.extend(ways_out(grid, cell, site));
        }
    }
    unreached.is_empty()
}
