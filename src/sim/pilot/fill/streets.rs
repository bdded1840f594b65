//! The one-way streets that the filler keeps to: small rings, joined where they run side by side.

use crate::sim::rules::{Cell, Direction};

/// A place on the streets, as an index into their tables. Each spot is one cell, except that the
/// two cells of the corner pair share a spot.
pub type Spot = usize;

/// The kind of exit that goes round a spot's own ring.
pub const ROUND: usize = 0;
/// The kind of exit that goes across to the next ring.
pub const ACROSS: usize = 1;

pub fn other_kind(kind: usize) -> usize {
    if kind == ROUND { ACROSS } else { ROUND }
}

#[derive(Clone)]
pub struct Streets {
    width: i32,
    height: i32,
    /// Where each spot leads, by `ROUND` and by `ACROSS`. With no choice, the two are the same.
    pub exits: Vec<[Spot; 2]>,
    /// The spots that lead to each spot, by the same two kinds of exit.
    pub entries: Vec<[Spot; 2]>,
    /// The numbers of the two loops through each spot: the one that always takes `ROUND`, and the
    /// one that always takes `ACROSS`.
    pub loops: Vec<[usize; 2]>,
    pub loop_count: usize,
    /// On an odd-by-odd board, a corner and its diagonal neighbour, which share the corner's spot.
    pub corner_pair: Option<[Cell; 2]>,
}

impl Streets {
    /// Lays the streets so that one runs along `heading` through the whole row or column of `head`.
    pub fn new(width: i32, height: i32, head: Cell, heading: Direction) -> Self {
        // The last two lanes of an odd side do not run through, so they go where the snake is not.
        let flips_x = head.x >= width - 2;
        let flips_y = head.y >= height - 2;
        let flipped = |x: i32, y: i32| Cell {
            x: if flips_x { width - 1 - x } else { x },
            y: if flips_y { height - 1 - y } else { y },
        };
        let spot_at = |x, y| {
            let cell = flipped(x, y);
            (cell.y * width + cell.x) as Spot
        };
        let mut exits = clockwise_rings(width, height, spot_at);
        let mut entries = reversed(&exits);

        // On clockwise rings even rows run right and odd columns run down. A flip turns them round.
        let Cell { x: column, y: row } = flipped(head.x, head.y);
        let runs_with_heading = match heading {
            Direction::Right => (row % 2 == 0) != flips_x,
            Direction::Left => (row % 2 == 1) != flips_x,
            Direction::Down => (column % 2 == 1) != flips_y,
            Direction::Up => (column % 2 == 0) != flips_y,
        };
        if !runs_with_heading {
            std::mem::swap(&mut exits, &mut entries);
        }

        let mut corner_pair = None;
        if width % 2 == 1 && height % 2 == 1 {
            let corner = flipped(width - 1, height - 1);
            let inner = flipped(width - 2, height - 2);
            corner_pair = Some([corner, inner]);
        }
        let (loops, loop_count) = number_loops(&exits);
        Self {
            width,
            height,
            exits,
            entries,
            loops,
            loop_count,
            corner_pair,
        }
    }

    /// Returns the number of cells, which is also the length of every table of spots.
    pub fn area(&self) -> usize {
        self.exits.len()
    }

    /// Returns how many spots the streets pass through.
    pub fn spot_count(&self) -> usize {
        match self.corner_pair {
            Some(_) => self.area() - 1,
            None => self.area(),
        }
    }

    pub fn spot(&self, mut cell: Cell) -> Spot {
        if let Some([corner, inner]) = self.corner_pair
            && cell == inner
        {
            cell = corner;
        }
        let column = cell.x.clamp(0, self.width - 1);
        let row = cell.y.clamp(0, self.height - 1);
        (row * self.width + column) as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot as i32 % self.width, spot as i32 / self.width)
    }

    /// Returns the spot that the corner pair shares, if the board has one.
    pub fn corner_spot(&self) -> Option<Spot> {
        let [corner, _] = self.corner_pair?;
        Some(self.spot(corner))
    }
}

/// Tiles the board with rings, and returns the exits of each spot.
fn clockwise_rings(width: i32, height: i32, spot: impl Fn(i32, i32) -> Spot) -> Vec<[Spot; 2]> {
    // The middle of a 3x3 ring keeps this exit to itself, and nothing leads to it.
    let area = (width * height) as usize;
    let mut exits: Vec<[Spot; 2]> = (0..area).map(|own| [own; 2]).collect();
    for (top, bottom) in ring_spans(height) {
        for (left, right) in ring_spans(width) {
            for x in left..right {
                exits[spot(x, top)] = [spot(x + 1, top); 2];
                exits[spot(x + 1, bottom)] = [spot(x, bottom); 2];
            }
            for y in top..bottom {
                exits[spot(right, y)] = [spot(right, y + 1); 2];
                exits[spot(left, y + 1)] = [spot(left, y); 2];
            }
            if left > 0 {
                add_junction(&mut exits, spot(left - 1, top), spot(left, top + 1));
            }
            if top > 0 {
                add_junction(&mut exits, spot(left + 1, top - 1), spot(left, top));
            }
        }
    }
    exits
}

/// Returns the first and last lane of each ring along a side of the board. A ring is two cells
/// wide, or three at the far end of an odd side.
fn ring_spans(side: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..side - 1).step_by(2).map(move |first| {
        let lanes = if side - first == 3 { 3 } else { 2 };
        (first, first + lanes - 1)
    })
}

/// Lets each of two spots, on rings that run side by side, also go where the other one goes.
fn add_junction(exits: &mut [[Spot; 2]], one: Spot, other: Spot) {
    exits[one][ACROSS] = exits[other][ROUND];
    exits[other][ACROSS] = exits[one][ROUND];
}

/// Returns the same streets with every arrow turned round.
fn reversed(exits: &[[Spot; 2]]) -> Vec<[Spot; 2]> {
    let mut entries = exits.to_vec();
    for (spot, &[round, across]) in exits.iter().enumerate() {
        entries[round][ROUND] = spot;
        entries[across][ACROSS] = spot;
    }
    entries
}

/// Returns the numbers of the two loops through each spot, and how many loops there are.
fn number_loops(exits: &[[Spot; 2]]) -> (Vec<[usize; 2]>, usize) {
    const UNNUMBERED: usize = usize::MAX;
    let mut loops = vec![[UNNUMBERED; 2]; exits.len()];
    let mut count = 0;
    for kind in [ROUND, ACROSS] {
        for first in 0..exits.len() {
            if loops[first][kind] != UNNUMBERED {
                continue;
            }
            let mut spot = first;
            while loops[spot][kind] == UNNUMBERED {
                loops[spot][kind] = count;
                spot = exits[spot][kind];
            }
            count += 1;
        }
    }
    (loops, count)
}
