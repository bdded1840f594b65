//! The state of a game as `simulate` and `verify` print it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::{Grid, Listed, ListedAs, Listing, Position, Progress, Score, Seed, Snake, Splits};

type Pair = [i32; 2];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Snapshot {
    /// As text, because JavaScript cannot hold a `u64`. Bots are not told it.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub seed: String,
    pub step: u32,
    pub outcome: &'static str,
    pub winner: Option<usize>,
    pub width: i32,
    pub height: i32,
    pub step_ms: f64,
    pub snakes: Vec<SnakeSnapshot>,
    pub apples: Vec<Pair>,
    pub walls: Vec<Pair>,
    pub bonus: Option<Pair>,
    pub pieces: Vec<Listing>,
    pub splits: Splits,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SnakeSnapshot {
    pub body: Vec<Pair>,
    pub heading: &'static str,
    pub score: u32,
    pub alive: bool,
    /// What killed it.
    pub cause: Option<&'static str>,
}

impl Snapshot {
    /// Of a game that is stepped by hand.
    pub fn of(world: &mut World) -> Self {
        let taken = world.run_system_cached(|snapshots: Snapshots| snapshots.take());
        taken.expect("a game has been started")
    }
}

#[derive(SystemParam)]
pub struct Snapshots<'w, 's> {
    snakes: Query<'w, 's, (&'static Snake, Option<&'static Score>)>,
    positions: Query<'w, 's, &'static Position>,
    listed: Query<'w, 's, (&'static ListedAs, &'static Position)>,
    pieces: Query<'w, 's, (&'static Listed, &'static Position)>,
    grid: Res<'w, Grid>,
    pub splits: Res<'w, Splits>,
    pub seed: Res<'w, Seed>,
    pub progress: Res<'w, Progress>,
}

impl Snapshots<'_, '_> {
    pub fn take(&self) -> Snapshot {
        let mut snakes: Vec<_> = self.snakes.iter().collect();
        snakes.sort_by_key(|(snake, _)| snake.index);
        let snakes = snakes.into_iter().map(|(snake, score)| SnakeSnapshot {
            body: self.positions.iter_many(&snake.body).map(pair).collect(),
            heading: snake.heading.name(),
            score: score.map_or(0, |score| score.points),
            alive: snake.is_alive(),
            cause: snake.death.map(|crash| crash.obstacle.name()),
        });
        Snapshot {
            seed: self.seed.0.to_string(),
            step: self.progress.step,
            outcome: self.progress.outcome.name(),
            winner: self.progress.outcome.winner(),
            width: self.grid.board().width,
            height: self.grid.board().height,
            step_ms: (self.progress.step_time.as_nanos() as f64 / 1e4).round() / 100.0,
            snakes: snakes.collect(),
            apples: self.cells("apples"),
            walls: self.cells("walls"),
            bonus: self.cells("bonus").pop(),
            pieces: self.pieces(),
            splits: *self.splits,
        }
    }

    fn pieces(&self) -> Vec<Listing> {
        let listings = self.pieces.iter().flat_map(|(listed, at)| {
            listed.0.iter().map(|listing| Listing {
                cell: pair(at),
                ..listing.clone()
            })
        });
        let mut listings: Vec<Listing> = listings.collect();
        listings.sort_by_key(|listing| (listing.cell[1], listing.cell[0], listing.kind));
        listings
    }

    /// Sorted into reading order, because the order of a query differs between platforms.
    fn cells(&self, field: &str) -> Vec<Pair> {
        let listed = self.listed.iter();
        let on_board =
            listed.filter(|(list, at)| list.0 == field && self.grid.board().contains(at.0));
        let mut cells: Vec<Pair> = on_board.map(|(_, at)| pair(at)).collect();
        cells.sort_by_key(|[x, y]| (*y, *x));
        cells
    }
}

fn pair(position: &Position) -> Pair {
    [position.x, position.y]
}
