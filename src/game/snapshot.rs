//! The state of a game as `simulate` and `verify` print it.

use bevy::prelude::*;
use serde::Serialize;

use super::optional::Bonus;
use super::{Apple, Game, Position, Progress, Score, Seed, Snake, Wall};
use crate::rules::Cell;

type Pair = [i32; 2];

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Snapshot {
    /// As text, because JavaScript cannot hold a `u64`.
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
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SnakeSnapshot {
    pub body: Vec<Pair>,
    pub heading: &'static str,
    pub score: u32,
    pub alive: bool,
}

impl Snapshot {
    pub fn of(world: &mut World) -> Self {
        let mut snakes: Vec<(usize, SnakeSnapshot)> = world
            .query::<(&Snake, &Score)>()
            .iter(world)
            .map(|(snake, score)| {
                let cells = snake
                    .body
                    .iter()
                    .filter_map(|segment| world.get::<Position>(*segment));
                let body = cells.map(|position| pair(position.0)).collect();
                let heading = snake.heading.name();
                (
                    snake.index,
                    SnakeSnapshot {
                        body,
                        heading,
                        score: score.points,
                        alive: snake.is_alive(),
                    },
                )
            })
            .collect();
        snakes.sort_by_key(|(index, _)| *index);
        let (apples, walls) = (cells_of::<Apple>(world), cells_of::<Wall>(world));
        let bonus = cells_of::<Bonus>(world).pop();
        let (progress, board) = (
            world.resource::<Progress>(),
            &world.resource::<Game>().board,
        );
        Self {
            seed: world.resource::<Seed>().0.to_string(),
            step: progress.step,
            outcome: progress.outcome.name(),
            winner: progress.outcome.winner(),
            width: board.width,
            height: board.height,
            step_ms: (progress.step_time.as_nanos() as f64 / 1e4).round() / 100.0,
            snakes: snakes.into_iter().map(|(_, snake)| snake).collect(),
            apples,
            walls,
            bonus,
        }
    }
}

fn pair(cell: Cell) -> Pair {
    [cell.x, cell.y]
}

/// Sorted into reading order, because the order of a query differs between platforms.
fn cells_of<Kind: Component>(world: &mut World) -> Vec<Pair> {
    let mut positions = world.query_filtered::<&Position, With<Kind>>();
    let board = &world.resource::<Game>().board;
    let mut cells: Vec<Pair> = positions
        .iter(world)
        .filter(|at| board.contains(at.0))
        .map(|at| pair(at.0))
        .collect();
    cells.sort_by_key(|[x, y]| (*y, *x));
    cells
}
