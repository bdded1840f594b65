//! The one-way streets that the snake keeps to: small rings, joined where they run side by side.

use crate::sim::rules::{Cell, Direction};

/// A cell of the streets, as an index into their tables.
pub type Spot = usize;

/// Which exit of a spot: round its own ring, or across to the next one.
pub const ROUND: usize = 0;
pub const ACROSS: usize = 1;

#[derive(Clone)]
pub struct Streets {
    width: i32,
    height: i32,
    /// Where each spot leads. Both entries are the same where there is no choice.
    pub exits: Vec<[Spot; 2]>,
    /// The spots that lead to each spot, by the same two kinds of exit.
    pub entries: Vec<[Spot; 2]>,
    /// The two loops through each spot: always taking `ROUND`, and always taking `ACROSS`.
    pub loops: Vec<[usize; 2]>,
    pub loop_count: usize,
    /// On an odd-by-odd board, a corner and its diagonal neighbour, which share the corner's spot.
    pub twins: Option<[Cell; 2]>,
}

impl Streets {
    /// Lays the streets so that one runs along `heading` through the whole row or column of `head`.
    pub fn new(width: i32, height: i32, head: Cell, heading: Direction) -> Self {
        // The last two lanes of an odd side do not run through, so they go where the snake is not.
        let (flip_x, flip_y) = (head.x >= width - 2, head.y >= height - 2);
        let place = |x: i32, y: i32| {
            Cell::new(
                if flip_x { width - 1 - x } else { x },
                if flip_y { height - 1 - y } else { y },
            )
        };
        let spot = |x, y| {
            let cell = place(x, y);
            (cell.y * width + cell.x) as Spot
        };
        let mut exits = clockwise_rings(width, height, spot);
        let mut entries = reversed(&exits);

        let unflipped = place(head.x, head.y);
        let runs_with_heading = match heading {
            Direction::Right => (unflipped.y % 2 == 0) != flip_x,
            Direction::Left => (unflipped.y % 2 == 1) != flip_x,
            Direction::Down => (unflipped.x % 2 == 1) != flip_y,
            Direction::Up => (unflipped.x % 2 == 0) != flip_y,
        };
        if !runs_with_heading {
            std::mem::swap(&mut exits, &mut entries);
        }

        let (loops, loop_count) = number_loops(&exits);
        let twins = (width % 2 == 1 && height % 2 == 1)
            .then(|| [place(width - 1, height - 1), place(width - 2, height - 2)]);
        Self {
            width,
            height,
            exits,
            entries,
            loops,
            loop_count,
            twins,
        }
    }

    /// How many spots the streets pass through.
    pub fn capacity(&self) -> usize {
        self.exits.len() - usize::from(self.twins.is_some())
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        let cell = match self.twins {
            Some([corner, inner]) if cell == inner => corner,
            _ => cell,
        };
        (cell.y.clamp(0, self.height - 1) * self.width + cell.x.clamp(0, self.width - 1)) as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot as i32 % self.width, spot as i32 / self.width)
    }

    pub fn twin_spot(&self) -> Option<Spot> {
        self.twins.map(|[corner, _]| self.spot(corner))
    }
}

/// Tiles the board with rings two cells a side, or three along the far edge of an odd side.
fn clockwise_rings(width: i32, height: i32, spot: impl Fn(i32, i32) -> Spot) -> Vec<[Spot; 2]> {
    let spans = |side: i32| {
        (0..side - 1)
            .step_by(2)
            .map(move |first| (first, first + if first + 3 == side { 2 } else { 1 }))
    };
    // The middle of a 3x3 ring keeps this exit to itself, and nothing leads to it.
    let mut exits: Vec<_> = (0..(width * height) as Spot).map(|own| [own; 2]).collect();
    for (top, bottom) in spans(height) {
        for (left, right) in spans(width) {
            for x in left..right {
                exits[spot(x, top)] = [spot(x + 1, top); 2];
                exits[spot(x + 1, bottom)] = [spot(x, bottom); 2];
            }
            for y in top..bottom {
                exits[spot(right, y)] = [spot(right, y + 1); 2];
                exits[spot(left, y + 1)] = [spot(left, y); 2];
            }
            let mut join = |one: Spot, other: Spot| {
                exits[one][ACROSS] = exits[other][ROUND];
                exits[other][ACROSS] = exits[one][ROUND];
            };
            if left > 0 {
                join(spot(left - 1, top), spot(left, top + 1));
            }
            if top > 0 {
                join(spot(left + 1, top - 1), spot(left, top));
            }
        }
    }
    exits
}

fn reversed(exits: &[[Spot; 2]]) -> Vec<[Spot; 2]> {
    let mut entries = exits.to_vec();
    for (spot, &[round, across]) in exits.iter().enumerate() {
        entries[round][ROUND] = spot;
        entries[across][ACROSS] = spot;
    }
    entries
}

fn number_loops(exits: &[[Spot; 2]]) -> (Vec<[usize; 2]>, usize) {
    const UNNUMBERED: usize = usize::MAX;
    let mut loops = vec![[UNNUMBERED; 2]; exits.len()];
    let mut count = 0;
    for way in [ROUND, ACROSS] {
        for first in 0..exits.len() {
            let mut spot = first;
            while loops[spot][way] == UNNUMBERED {
                loops[spot][way] = count;
                spot = exits[spot][way];
            }
            count += usize::from(loops[first][way] == count);
        }
    }
    (loops, count)
}
