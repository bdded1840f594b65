//! `sprouting-walls`: every second apple raises a wall, where it is fair to.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{OptionalRule, Placing, switched_on};
use crate::game::{Move, Pieces, Progress, Seed, Snake, Solid, Tier, Wall};
use crate::rules::options::{OptionOf, switch};
use crate::rules::streams::{Purpose, index_below, stream};
use crate::rules::{Board, Cell, Direction};

pub const SPROUTING_WALLS: OptionOf<bool> =
    switch("sprouting-walls", "Every second apple raises a wall");
pub const RULE: OptionalRule = OptionalRule::new(&SPROUTING_WALLS.0, plugin);
const DRAWS: Purpose = Purpose(5);
const APPLES_PER_WALL: u32 = 2;
const CLEAR_STEPS: usize = 3;
/// Bounds the work in a huge maze where nearly every wall would cut floor off.
const MAX_SEARCHES: usize = 64;

fn plugin(app: &mut App) {
    app.add_systems(
        FixedUpdate,
        sprout_walls
            .in_set(Placing(SPROUTING_WALLS.name))
            .run_if(switched_on(&SPROUTING_WALLS)),
    );
}

fn sprout_walls(
    snakes: Query<&Snake>,
    moves: Query<&Move>,
    solids: Query<(), With<Solid>>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    mut pieces: Pieces,
) {
    // These have no properties yet, until this system has ended.
    let mut raised = Vec::new();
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
        let mut draws = stream(seed.0, DRAWS, apple.into());
        let mut untried = grid.board().apple_cells().to_vec();
        let shuffled = std::iter::from_fn(|| {
            (!untried.is_empty())
                .then(|| untried.swap_remove(index_below(&mut draws, untried.len())))
        });
        let is_blocked = &|cell| {
            let item = grid.at(cell, Tier::Item);
            item.is_some_and(|item| solids.contains(item) || raised.contains(&item))
        };
        let board = grid.board();
        let fair = shuffled
            .filter(|cell| grid.is_free(*cell) && !too_near.contains(cell))
            .map(|site| Trial {
                board,
                is_blocked,
                site,
            })
            .filter(Trial::leaves_no_dead_end)
            .take(MAX_SEARCHES)
            .find(Trial::leaves_floor_joined);
        if let Some(site) = fair.map(|trial| trial.site) {
            raised.push(pieces.spawn(site, Tier::Item, Wall));
        }
    }
}

/// The cells up to `CLEAR_STEPS` from a head, through links or past them, and ignoring walls.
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

/// The floor as it would be with a wall on `site`.
struct Trial<'a> {
    board: &'a Board,
    is_blocked: &'a dyn Fn(Cell) -> bool,
    site: Cell,
}

impl Trial<'_> {
    fn ways_out(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let exits = self.board.exits(cell);
        exits.filter(|next| *next != self.site && !(self.is_blocked)(*next))
    }

    fn leaves_no_dead_end(&self) -> bool {
        let on_a_loop = |cell: &Cell| self.board.is_apple_cell(*cell);
        self.ways_out(self.site)
            .all(|next| on_a_loop(&next) && self.ways_out(next).filter(on_a_loop).count() >= 2)
    }

    /// Whether the cells around it can still reach each other; the search usually ends within a few.
    fn leaves_floor_joined(&self) -> bool {
        let mut unreached: Vec<Cell> = self.ways_out(self.site).collect();
        let mut pending: VecDeque<Cell> = unreached.first().copied().into_iter().collect();
        let mut seen = vec![false; self.board.area()];
        while !unreached.is_empty()
            && let Some(cell) = pending.pop_front()
        {
            if !std::mem::replace(&mut seen[self.board.index(cell)], true) {
                unreached.retain(|other| *other != cell);
                pending.extend(self.ways_out(cell));
            }
        }
        unreached.is_empty()
    }
}
