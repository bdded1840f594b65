//! Keeps the board stocked with apples, each drawn from a random stream of its own.

use bevy::prelude::*;

use super::{Apple, CaptureApp, Pieces, Progress, Seed, Serving, Tier};
use crate::sim::rules::streams::{Purpose, stream};

pub(super) fn plugin(app: &mut App) {
    app.capture_resource::<Stock>();
}

#[derive(Resource, Clone, Hash)]
pub(super) struct Stock {
    /// How many servings the board should hold.
    pub wanted: usize,
    /// Missing ones appear on steps that are multiples of this.
    pub every: u32,
    /// The rules that put other pieces in the place of apples. They take turns.
    pub replacers: Vec<&'static str>,
    /// Those that a level has placed are numbered first.
    placed: u32,
    drawn: u32,
}

impl Stock {
    pub fn after(placed: usize) -> Self {
        Self {
            wanted: 1,
            every: 1,
            replacers: Vec::new(),
            placed: placed as u32,
            drawn: 0,
        }
    }

    /// Whether chance has just brought this apple, and it is that rule's turn to replace it.
    pub fn is_for(&self, rule: &str, apple: &Apple, serving: Serving, step: u32) -> bool {
        apple.since == step
            && apple.is_drawn
            && self.replacers[serving.0 as usize % self.replacers.len()] == rule
    }
}

pub(super) fn restock(
    servings: Query<&Serving>,
    (seed, mut progress, mut stock): (Res<Seed>, ResMut<Progress>, ResMut<Stock>),
    mut pieces: Pieces,
    mut present: Local<Vec<Serving>>,
) {
    if !progress.step.is_multiple_of(stock.every) {
        return;
    }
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
