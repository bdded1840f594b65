//! The state of a game as plain data, which `simulate` and `verify` print as JSON and bots are sent.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::{
    Border, Grid, Listed, ListedAs, Listing, Position, Progress, Returning, Score, Seed, Snake,
    Splits,
};

/// A cell as `[x, y]`.
type Pair = [i32; 2];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Snapshot {
    /// The seed is text, because a JavaScript number cannot hold a `u64`. It is empty for bots.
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
    /// What killed the snake.
    pub cause: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub returning: Option<ReturnSnapshot>,
}

/// Where and when a snake that is off the board means to come back.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ReturnSnapshot {
    pub step: u32,
    pub head: Pair,
    pub heading: &'static str,
}

impl Snapshot {
    /// Takes a snapshot from outside any system, for a game that is stepped by hand.
    pub fn of(world: &mut World) -> Self {
        let taken = world.run_system_cached(|snapshots: Snapshots| snapshots.take());
        taken.expect("a game has been started")
    }
}

/// A system that asks for this parameter can take a snapshot of the game.
#[derive(SystemParam)]
pub struct Snapshots<'w, 's> {
    snakes: Query<
        'w,
        's,
        (
            &'static Snake,
            Option<&'static Score>,
            Option<&'static Returning>,
        ),
    >,
    positions: Query<'w, 's, &'static Position>,
    listed: Query<'w, 's, (&'static ListedAs, &'static Position), Without<Border>>,
    pieces: Query<'w, 's, (&'static Listed, &'static Position)>,
    grid: Res<'w, Grid>,
    pub splits: Res<'w, Splits>,
    pub seed: Res<'w, Seed>,
    pub progress: Res<'w, Progress>,
}

impl Snapshots<'_, '_> {
    /// Every list is sorted, because the order of a query differs between platforms.
    pub fn take(&self) -> Snapshot {
        let hundredths_of_ms = self.progress.step_time.as_nanos() as f64 / 10_000.0;
        Snapshot {
            seed: self.seed.0.to_string(),
            step: self.progress.step,
            outcome: self.progress.outcome.name(),
            winner: self.progress.outcome.winner(),
            width: self.grid.board().width,
            height: self.grid.board().height,
            step_ms: hundredths_of_ms.round() / 100.0,
            snakes: self.snakes(),
            apples: self.cells("apples"),
            walls: self.cells("walls"),
            bonus: self.cells("bonus").pop(),
            pieces: self.pieces(),
            splits: *self.splits,
        }
    }

    fn snakes(&self) -> Vec<SnakeSnapshot> {
        let mut snakes: Vec<_> = self.snakes.iter().collect();
        snakes.sort_by_key(|(snake, ..)| snake.index);
        let mut snapshots = Vec::new();
        for (snake, score, returning) in snakes {
            snapshots.push(SnakeSnapshot {
                body: self.positions.iter_many(&snake.body).map(pair).collect(),
                heading: snake.heading.name(),
                score: score.map_or(0, |score| score.points),
                alive: snake.is_alive(),
                cause: snake.death.map(|crash| crash.obstacle.name()),
                returning: returning.map(|returning| ReturnSnapshot {
                    step: returning.step,
                    head: [returning.head.x, returning.head.y],
                    heading: returning.heading.name(),
                }),
            });
        }
        snapshots
    }

    fn pieces(&self) -> Vec<Listing> {
        let mut listings = Vec::new();
        for (listed, position) in &self.pieces {
            for listing in &listed.0 {
                listings.push(Listing {
                    cell: pair(position),
                    ..listing.clone()
                });
            }
        }
        listings.sort_by_key(|listing| (reading_order(&listing.cell), listing.kind));
        listings
    }

    /// The cells of the pieces that are listed in a field. The border's walls are left out.
    fn cells(&self, field: &str) -> Vec<Pair> {
        let mut cells = Vec::new();
        for (listed_as, position) in &self.listed {
            if listed_as.0 == field {
                cells.push(pair(position));
            }
        }
        cells.sort_by_key(reading_order);
        cells
    }
}

fn pair(position: &Position) -> Pair {
    [position.x, position.y]
}

fn reading_order(&[x, y]: &Pair) -> (i32, i32) {
    (y, x)
}
