//! Finds spots on which a snake can come back without harm to itself or to anyone else.
//!
//! Stored replays depend on every spot that is chosen here, and so on the order of the search.

use std::iter::successors;

use bevy_rand::prelude::WyRand;

use crate::sim::game::placer::CLEAR_STEPS;
use crate::sim::game::{Grid, Tier};
use crate::sim::rules::options::MAX_SNAKES;
use crate::sim::rules::streams::index_below;
use crate::sim::rules::{Cell, Direction, Rules, Start, Tile};

/// A spot has this many free cells ahead, on a lane that is three cells wide.
const ROOM_AHEAD: usize = 5;
/// A snake of this length can go round and round on that lane, whatever lies beyond it.
pub const LONGEST_START: u32 = 10;
/// A board needs this many apple cells for each snake, and this many spots while it is empty.
const LEAST_CELLS_PER_SNAKE: usize = 64;
const LEAST_SPOTS_PER_SNAKE: usize = 16;
/// The loneliest of this many safe spots is taken. It is the likeliest to stay safe.
const COMPARED_SPOTS: usize = 8;
/// A search gives up after this many random cells, and the snake waits a little longer.
const MOST_DRAWS: usize = 256;
/// A spoiled spot moves by at most this many steps, if it can.
const NEARBY_STEPS: i32 = 8;

/// How many snakes can come back again and again on the board of these rules.
pub fn most_snakes(rules: &Rules) -> usize {
    let empty = Grid::new(rules.board.clone());
    let scout = Scout::new(rules, &empty, &[]);
    let cells = rules.board.apple_cells();
    let spots = cells.iter().filter_map(|cell| scout.spot_on(*cell));
    let spots = spots.take(MAX_SNAKES * LEAST_SPOTS_PER_SNAKE).count();
    (cells.len() / LEAST_CELLS_PER_SNAKE).min(spots / LEAST_SPOTS_PER_SNAKE)
}

/// The cells of a snake that lies on a spot, head first.
pub fn body_on(spot: Start, length: u32) -> impl Iterator<Item = Cell> {
    line(spot.head, spot.heading.opposite()).take(length as usize)
}

/// The lane begins beside the head, so that a turn at the very first step is safe too.
fn lane_of(spot: Start) -> impl Iterator<Item = Cell> {
    let right = spot.heading.clockwise();
    let middle = line(spot.head, spot.heading).take(1 + ROOM_AHEAD);
    middle.flat_map(move |cell| [cell, cell.toward(right), cell.toward(right.opposite())])
}

fn line(from: Cell, way: Direction) -> impl Iterator<Item = Cell> {
    successors(Some(from), move |cell| Some(cell.toward(way)))
}

/// Looks for a spot for one snake.
pub struct Scout<'a> {
    grid: &'a Grid,
    length: u32,
    heads: Vec<Cell>,
    /// A head may come out of one of these at any time.
    portals: Vec<Cell>,
}

impl<'a> Scout<'a> {
    pub fn new(rules: &Rules, grid: &'a Grid, heads: &[Option<Cell>]) -> Self {
        let board = grid.board();
        let mut portals = Vec::new();
        if rules.level().is_some() {
            let is_portal = |cell: &Cell| matches!(board.tile(*cell), Tile::Link { .. });
            portals.extend(board.cells().filter(is_portal));
        }
        Self {
            grid,
            length: rules.length,
            heads: heads.iter().flatten().copied().collect(),
            portals,
        }
    }

    /// Whether a snake could come back on a spot now, and also `steps` later whatever the others do.
    pub fn is_safe(&self, spot: Start, steps: u32) -> bool {
        let body = || body_on(spot, self.length);
        let clear_steps = CLEAR_STEPS as u32;
        // The cheap questions come first.
        body().chain(lane_of(spot)).all(|cell| self.is_open(cell))
            && self.are_apart(body(), &self.heads, clear_steps + steps)
            && self.are_apart(body(), &self.portals, clear_steps - 1)
            && (steps == 0 || self.are_apart(lane_of(spot), &self.heads, steps))
    }

    /// A random safe spot, far from the heads.
    pub fn lonely_spot(&self, mut draws: WyRand) -> Option<Start> {
        let board = self.grid.board();
        let cells = board.apple_cells();
        let loneliness = |spot: &Start| {
            let ahead = spot.head.toward(spot.heading);
            let distances = self.heads.iter().map(|head| board.distance(ahead, *head));
            distances.min()
        };
        (0..MOST_DRAWS)
            .filter_map(|_| self.spot_on(cells[index_below(&mut draws, cells.len())]))
            .take(COMPARED_SPOTS)
            .max_by_key(loneliness)
    }

    /// The nearest spot that stays safe for that many steps. It faces the same way, which the player
    /// is ready for.
    pub fn spot_near(&self, spoiled: Start, steps: u32) -> Option<Start> {
        for distance in 1..=NEARBY_STEPS {
            for across in -distance..=distance {
                let down = distance - across.abs();
                for y in [spoiled.head.y - down, spoiled.head.y + down] {
                    let head = Cell::new(spoiled.head.x + across, y);
                    let spot = Start { head, ..spoiled };
                    if self.is_safe(spot, steps) {
                        return Some(spot);
                    }
                }
            }
        }
        None
    }

    /// A safe spot with its head on this cell. It faces the farthest edge that it can.
    fn spot_on(&self, head: Cell) -> Option<Start> {
        let from_far_corner = self.grid.board().turned(head);
        let mut headings = Direction::ALL;
        headings.sort_by_key(|heading| match heading {
            Direction::Up => -head.y,
            Direction::Down => -from_far_corner.y,
            Direction::Left => -head.x,
            Direction::Right => -from_far_corner.x,
        });
        let mut spots = headings.into_iter().map(|heading| Start { head, heading });
        spots.find(|spot| self.is_safe(*spot, 0))
    }

    /// No rule that suits `respawn` puts anything but food on an apple cell.
    fn is_open(&self, cell: Cell) -> bool {
        self.grid.board().is_apple_cell(cell) && self.grid.at(cell, Tier::Segment).is_none()
    }

    /// Whether each of some cells is more than that many steps from all of the others.
    fn are_apart(
        &self,
        mut cells: impl Iterator<Item = Cell>,
        others: &[Cell],
        steps: u32,
    ) -> bool {
        let board = self.grid.board();
        cells.all(|cell| {
            others
                .iter()
                .all(|other| board.distance(cell, *other) > steps)
        })
    }
}
