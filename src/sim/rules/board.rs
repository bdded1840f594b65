//! The fixed terrain of a game: its size, walls and links, and where apples may appear.

use super::{Cell, Direction, Plot, Tile};

/// The ground that a game is played on. Nothing here changes once the game has begun: snakes,
/// apples and other pieces are in the `Grid`.
#[derive(Clone, Debug)]
pub struct Board {
    pub width: i32,
    pub height: i32,
    /// Whether a snake that leaves by one edge comes back by the opposite one.
    pub wrap: bool,
    /// The tiles, in reading order.
    tiles: Vec<Tile>,
    apple_cells: Vec<Cell>,
    /// For each cell in reading order, whether it is one of `apple_cells`.
    bears_apples: Vec<bool>,
}

impl Board {
    /// Builds the board. Apples will appear only where a snake from one of the plot's starts can go.
    pub fn new(plot: &Plot) -> Self {
        let mut board = Self {
            width: plot.width,
            height: plot.height,
            wrap: plot.wrap,
            tiles: plot.tiles.clone(),
            apple_cells: Vec::new(),
            bears_apples: Vec::new(),
        };
        let heads: Vec<Cell> = plot.starts.iter().map(|start| start.head).collect();
        let reached = board.reachable_from(&heads, |cell| Some(cell) != plot.barren);
        board.bears_apples = board.without_dead_ends(reached);
        board.apple_cells = board
            .cells()
            .filter(|cell| board.is_apple_cell(*cell))
            .collect();
        board
    }

    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Cell::new(x, y)))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// The place in reading order of a cell that is on the board.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    /// What a cell is made of. Everything outside the board counts as wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) {
            self.tiles[self.index(cell)]
        } else {
            Tile::Wall
        }
    }

    /// The cell next to `cell`, across the edge if the board wraps.
    pub fn adjacent(&self, cell: Cell, direction: Direction) -> Cell {
        let next = cell.toward(direction);
        if self.wrap {
            Cell::new(
                next.x.rem_euclid(self.width),
                next.y.rem_euclid(self.height),
            )
        } else {
            next
        }
    }

    /// The eight cells around `cell`, across the edge if the board wraps.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL
            .into_iter()
            .flat_map(move |direction| {
                let side = self.adjacent(cell, direction);
                let corner = self.adjacent(side, direction.clockwise());
                [side, corner]
            })
            .filter(|near| self.contains(*near))
    }

    /// The shortest offset from one cell to another, whatever lies between.
    pub fn gap(&self, from: Cell, to: Cell) -> Cell {
        Cell::new(
            self.shorter_way(to.x - from.x, self.width),
            self.shorter_way(to.y - from.y, self.height),
        )
    }

    /// The steps from one cell to another, whatever lies between.
    pub fn distance(&self, from: Cell, to: Cell) -> u32 {
        let gap = self.gap(from, to);
        gap.x.unsigned_abs() + gap.y.unsigned_abs()
    }

    /// On a board that wraps, more than half a side one way is less than half the other way.
    fn shorter_way(&self, offset: i32, side: i32) -> i32 {
        if self.wrap && 2 * offset.abs() > side {
            offset - side * offset.signum()
        } else {
            offset
        }
    }

    /// Where a cell is when the board is turned half round.
    pub fn turned(&self, cell: Cell) -> Cell {
        cell.turned_in(self.width, self.height)
    }

    /// Returns `direction` in one half of the board, and its opposite in the other. A rule that
    /// chooses directions through this treats a snake and its mirrored twin alike.
    pub fn folded(&self, cell: Cell, direction: Direction) -> Direction {
        if cell <= self.turned(cell) {
            direction
        } else {
            direction.opposite()
        }
    }

    /// Where a head on `cell` lands in one step, through any link. It may be a wall or off the board.
    pub fn landing(&self, cell: Cell, direction: Direction) -> Cell {
        let next = self.adjacent(cell, direction);
        match self.tile(next) {
            Tile::Link { twin, .. } => self.adjacent(twin, direction),
            _ => next,
        }
    }

    /// The floor one step from `cell`. Every such step can also be made backwards. A pair of links
    /// that leads straight back to `cell` is no way out: a snake would land on its own neck.
    pub fn exits(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL
            .into_iter()
            .map(move |direction| self.landing(cell, direction))
            .filter(move |next| *next != cell && self.tile(*next) == Tile::Floor)
    }

    /// The floor that a snake can come back to again and again without reversing, in reading order.
    pub fn apple_cells(&self) -> &[Cell] {
        &self.apple_cells
    }

    pub fn is_apple_cell(&self, cell: Cell) -> bool {
        self.contains(cell) && self.bears_apples[self.index(cell)]
    }

    /// Flood-fills from `starts` over the floor for which `is_open` holds. The result says, for
    /// each cell in reading order, whether it was reached. The starts always count as reached.
    pub fn reachable_from(&self, starts: &[Cell], is_open: impl Fn(Cell) -> bool) -> Vec<bool> {
        let mut reached = vec![false; self.area()];
        let mut pending = starts.to_vec();
        while let Some(cell) = pending.pop() {
            if reached[self.index(cell)] {
                continue;
            }
            reached[self.index(cell)] = true;
            for next in self.exits(cell) {
                if !reached[self.index(next)] && is_open(next) {
                    pending.push(next);
                }
            }
        }
        reached
    }

    /// Takes the dead ends out of a set of cells, which is given as `reachable_from` returns it.
    /// Cells with fewer than two ways out go, until only loops and corridors between loops remain.
    pub fn without_dead_ends(&self, mut kept: Vec<bool>) -> Vec<bool> {
        let mut pending: Vec<Cell> = self.cells().collect();
        while let Some(cell) = pending.pop() {
            if !kept[self.index(cell)] {
                continue;
            }
            let ways_out = self.exits(cell).filter(|next| kept[self.index(*next)]);
            if ways_out.count() < 2 {
                kept[self.index(cell)] = false;
                // Its neighbours may have become dead ends in their turn.
                pending.extend(self.exits(cell));
            }
        }
        kept
    }
}
