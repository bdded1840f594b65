//! Keeps the board stocked with apples.
//!
//! Each apple's cell is drawn from a random stream of its own, made from the seed and the apple's
//! number. Two people who play one seed differently therefore get nearly the same apples.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Apple, CaptureApp, Pieces, Progress, Seed, Serving, Tier, by_cell};
use crate::sim::rules::streams::{Purpose, index_below, stream};
use crate::sim::rules::{Board, Cell};

pub(super) fn plugin(app: &mut App) {
    app.capture_resource::<Stock>();
}

/// Spawns an apple on a free cell for each one that is missing.
pub(super) fn restock(
    servings: Query<&Serving>,
    seed: Res<Seed>,
    mut progress: ResMut<Progress>,
    mut stock: ResMut<Stock>,
    mut pieces: Pieces,
    mut present: Local<Vec<Serving>>,
) {
    if !progress.step.is_multiple_of(stock.every) {
        return;
    }
    // Several pieces can stand for one apple, so it is the different servings that count.
    present.clear();
    present.extend(servings);
    present.sort_unstable();
    present.dedup();

    for _ in present.len()..stock.wanted {
        let draws = stream(seed.0, Purpose::APPLE, stock.drawn.into());
        let Some(cell) = pieces.grid().draw_free_cell(draws) else {
            return;
        };
        let serving = Serving(stock.placed + stock.drawn);
        pieces.spawn(cell, Tier::Item, (Apple::drawn(progress.step), serving));
        stock.drawn += 1;
        progress.is_unsettled = true;
    }
}

/// The cell that chance first tries for a game's first apple. The apple appears there, unless the
/// cell is taken or a mode moves it.
pub fn first_choice_of_cell(board: &Board, seed: u64) -> Option<Cell> {
    let cells = board.apple_cells();
    if cells.is_empty() {
        return None;
    }
    let mut draws = stream(seed, Purpose::APPLE, 0);
    Some(cells[index_below(&mut draws, cells.len())])
}

/// How the board is stocked, and how many apples have come so far.
#[derive(Resource, Clone, Hash)]
pub(super) struct Stock {
    /// How many apples the board should hold.
    pub wanted: usize,
    /// Missing apples appear on the steps that are multiples of this.
    pub every: u32,
    /// The names of the modes that put other pieces in the place of apples. They take turns.
    pub replacers: Vec<&'static str>,
    /// How many apples the level has placed. Those have the first serving numbers.
    placed: u32,
    /// How many apples chance has brought.
    drawn: u32,
}

impl Stock {
    pub fn new(placed_by_level: usize) -> Self {
        Self {
            wanted: 1,
            every: 1,
            replacers: Vec::new(),
            placed: placed_by_level as u32,
            drawn: 0,
        }
    }
}

/// The apples that a mode among `Stock::replacers` may replace with pieces of its own.
#[derive(SystemParam)]
pub(super) struct Replaceable<'w, 's> {
    apples: Query<'w, 's, (Entity, &'static Apple, &'static Serving)>,
    stock: Res<'w, Stock>,
}

impl Replaceable<'_, '_> {
    /// The apples that chance has brought in this step, where it is this mode's turn.
    pub fn by(&self, mode: &str, step: u32, pieces: &Pieces) -> Vec<(Cell, Entity, Serving)> {
        let replacers = &self.stock.replacers;
        let mut due = Vec::new();
        for (entity, apple, serving) in &self.apples {
            let whose_turn = replacers[serving.0 as usize % replacers.len()];
            if apple.since == step && apple.is_drawn && whose_turn == mode {
                due.push((entity, *serving));
            }
        }
        by_cell(pieces, due)
    }
}
