//! Finds cells for the pieces of modes, so that chance never kills a snake or cuts it off from food.
//!
//! Stored replays depend on every cell that is chosen here, and so on the order of the draws.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_rand::prelude::WyRand;

use super::geometry::{Geometry, minds_twin};
use super::hazards::IsObstacle;
use super::pushing::can_go_round;
use super::reach::are_joined;
use super::{Pieces, Progress, Seed, Snake, Tier};
use crate::sim::rules::streams::{Purpose, index_below, stream};
use crate::sim::rules::{Board, Cell, Direction, Rules, Tile};

/// Whatever can kill appears more than this many steps from every head.
pub(super) const CLEAR_STEPS: usize = 3;
/// A search for a fair site gives up after this many tries. That bounds the work in a huge maze,
/// where nearly every site would cut some floor off.
const MAX_SEARCHES: usize = 64;

/// `Pieces`, with all that it takes to choose a fair cell for one.
#[derive(SystemParam)]
pub struct Placer<'w, 's> {
    pub pieces: Pieces<'w, 's>,
    pub progress: ResMut<'w, Progress>,
    pub rules: Res<'w, Rules>,
    seed: Res<'w, Seed>,
    snakes: Query<'w, 's, &'static Snake>,
    obstacles: Query<'w, 's, (), IsObstacle>,
}

impl Placer<'_, '_> {
    pub fn board(&self) -> &Board {
        self.pieces.grid().board()
    }

    pub fn geometry(&self) -> Geometry<'_> {
        Geometry {
            board: self.board(),
            has_twin: minds_twin(&self.rules),
        }
    }

    /// The random stream for something that happens once, such as the apple of that number.
    pub fn draws(&self, purpose: Purpose, number: u32) -> WyRand {
        stream(self.seed.0, purpose, number.into())
    }

    /// The random stream for what happens to the piece on that cell in this step.
    pub fn draws_at(&self, purpose: Purpose, cell: Cell) -> WyRand {
        // The step fills the upper 32 bits, and is never 0 there, so `draws` has no such number.
        let step = u64::from(self.progress.step + 1);
        let number = (step << 32) | self.board().index(cell) as u64;
        stream(self.seed.0, purpose, number)
    }

    /// The cells of the living snakes' heads.
    pub fn heads(&self) -> Vec<Cell> {
        let living = self.snakes.iter().filter(|snake| snake.is_alive());
        living
            .map(|snake| self.pieces.cell_of(snake.head()))
            .collect()
    }

    /// The cells up to `CLEAR_STEPS` from a head, through portals or past them, and ignoring walls.
    pub fn near_heads(&self) -> Vec<Cell> {
        let board = self.board();
        let mut cells = self.heads();
        for _ in 0..CLEAR_STEPS {
            for cell in cells.clone() {
                for way in Direction::ALL {
                    cells.push(board.adjacent(cell, way));
                    cells.push(board.landing(cell, way));
                }
            }
            cells.sort();
            cells.dedup();
        }
        cells
    }

    /// Whether a head cannot enter a cell of the board, now or soon, without killing its snake or
    /// that snake's twin. Bodies do not count.
    pub fn is_blocked(&self, cell: Cell) -> bool {
        let geometry = self.geometry();
        let is_very_middle = geometry.opposite(cell) == Some(cell);
        is_very_middle || geometry.on_either_side(cell, |side| self.has_obstacle(side))
    }

    /// Whether a cell of the board is solid, or is about to be.
    pub fn has_obstacle(&self, cell: Cell) -> bool {
        let grid = self.pieces.grid();
        // Searches ask this of every cell, and most are empty.
        if grid.is_free(cell) {
            return false;
        }
        // An item that the current system has spawned has no components yet, so it counts as solid.
        if let Some(item) = grid.at(cell, Tier::Item)
            && (self.obstacles.contains(item) || self.pieces.is_new(item))
        {
            return true;
        }
        grid.all_at(cell, Tier::Floor)
            .any(|floor| self.obstacles.contains(floor))
    }

    /// The cells that one of these heads can get to and leave again, bodies aside.
    pub fn feeding_ground(&self, heads: &[Cell]) -> FeedingGround {
        let board = self.board();
        let reached = board.reachable_from(heads, |cell| !self.is_blocked(cell));
        let mut ground = FeedingGround(board.without_dead_ends(reached));
        if self.geometry().has_twin {
            ground.drop_dead_ends_for_twins(self.geometry());
        }
        ground
    }

    /// The free apple cells, in random order. With a twin, the cell opposite each is free too.
    pub fn free_cells(&self, draws: WyRand) -> impl Iterator<Item = Cell> {
        let grid = self.pieces.grid();
        let candidates = if grid.free_count() == 0 {
            &[]
        } else {
            self.board().apple_cells()
        };
        let geometry = self.geometry();
        Shuffled::new(candidates, draws)
            .filter(move |cell| !geometry.on_either_side(*cell, |side| !grid.is_free(side)))
    }

    /// The free apple cells that are not near a head, in random order.
    pub fn far_cells(&self, draws: WyRand) -> impl Iterator<Item = Cell> {
        let near = self.near_heads();
        self.free_cells(draws)
            .filter(move |cell| !near.contains(cell))
    }

    /// A random free cell of that ground that is not near a head.
    pub fn far_site_on(&self, ground: &FeedingGround, draws: WyRand) -> Option<Cell> {
        self.far_cells(draws)
            .find(|site| ground.includes(*site, self.board()))
    }

    /// A random cell where something solid would be fair: it is not near a head, it makes no dead
    /// end, and it cuts no floor off.
    pub fn fair_site(&self, draws: WyRand) -> Option<Cell> {
        self.fair_sites(draws).next()
    }

    /// The fair sites among the first `MAX_SEARCHES` that are worth a search, in random order.
    pub fn fair_sites(&self, draws: WyRand) -> impl Iterator<Item = Cell> {
        self.fair_among(self.far_cells(draws))
    }

    /// The same, of these cells only. They must be among `far_cells`.
    pub fn fair_among(&self, cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
        cells
            .filter(|site| self.leaves_no_dead_end(*site))
            .take(MAX_SEARCHES)
            .filter(|site| self.leaves_floor_joined(*site))
    }

    /// Whether a mode that still has this many pieces to place can stop, because no fair site is
    /// left. For a few pieces it is quicker just to try each of them, so then the answer is no.
    pub fn is_out_of_fair_sites(&self, pieces_left: usize, draws: WyRand) -> bool {
        if pieces_left < MAX_SEARCHES {
            return false;
        }
        let mut sites = self.far_cells(draws);
        !sites.any(|site| self.leaves_no_dead_end(site) && self.leaves_floor_joined(site))
    }

    /// Whether something solid on a site leaves no pocket with a door of only one cell. A snake that
    /// is longer than the way round such a pocket is still in the door when it wants to leave.
    pub fn leaves_no_narrow_door(&self, site: Cell) -> bool {
        let board = self.board();
        let geometry = self.geometry();
        let is_open = |cell| board.tile(cell) == Tile::Floor && !self.is_blocked(cell);
        // If a snake can go round the site, a new door can only be one of the cells around it.
        if !can_go_round(board, site, is_open) {
            return false;
        }
        board
            .around(site)
            .filter(|cell| is_open(*cell))
            .all(|door| {
                let door = geometry.place(door);
                let ways_past = |cell| self.ways_out(cell, site).filter(move |next| *next != door);
                are_joined(board, ways_past(door), ways_past)
            })
    }

    /// The cells that a head on `cell` could go on to, if `site` were solid.
    fn ways_out(&self, cell: Cell, site: Cell) -> impl Iterator<Item = Cell> {
        let site = self.geometry().place(site);
        let exits = self.geometry().exits(cell);
        exits.filter(move |next| *next != site && !self.is_blocked(*next))
    }

    /// Whether each cell beside a site would still have a way in and another way out.
    fn leaves_no_dead_end(&self, site: Cell) -> bool {
        let is_on_a_loop = |cell: &Cell| self.board().is_apple_cell(*cell);
        self.ways_out(site, site).all(|neighbour| {
            let ways = self.ways_out(neighbour, site).filter(is_on_a_loop);
            is_on_a_loop(&neighbour) && ways.count() >= 2
        })
    }

    /// Whether the cells beside a site could still reach each other.
    fn leaves_floor_joined(&self, site: Cell) -> bool {
        let neighbours = self.ways_out(site, site);
        are_joined(self.board(), neighbours, |cell| self.ways_out(cell, site))
    }
}

/// The cells where food is fair, as a flag for each `Board::index`.
pub struct FeedingGround(Vec<bool>);

impl FeedingGround {
    pub fn includes(&self, cell: Cell, board: &Board) -> bool {
        self.0[board.index(cell)]
    }

    /// How many places the ground has. With a twin, two opposite cells are one place.
    pub fn size(&self, geometry: Geometry) -> usize {
        let board = geometry.board;
        let places = board.cells().filter(|cell| geometry.place(*cell) == *cell);
        places
            .filter(|place| geometry.on_either_side(*place, |side| self.includes(side, board)))
            .count()
    }

    /// A way through the middle of the board can be a dead end, because the twin comes the other way.
    fn drop_dead_ends_for_twins(&mut self, geometry: Geometry) {
        let board = geometry.board;
        // A search from one head may have found only one of two opposite cells.
        let is_kept = |ground: &Self, cell| {
            geometry.on_either_side(cell, |side| ground.includes(side, board))
        };
        let mut pending = board.apple_cells().to_vec();
        while let Some(cell) = pending.pop() {
            if is_kept(self, cell) && geometry.is_dead_end(cell, |exit| is_kept(self, exit)) {
                self.0[board.index(cell)] = false;
                self.0[board.index(board.turned(cell))] = false;
                pending.extend(geometry.exits(cell));
            }
        }
    }
}

/// The cells of a list in random order.
///
/// Each draw takes one of the cells that are left, and the last of them fills its place. Only those
/// moves are noted, so a search that ends early never pays for a copy of a whole large board.
struct Shuffled<'a> {
    cells: &'a [Cell],
    draws: WyRand,
    /// How many cells have not been drawn yet.
    left: usize,
    /// The cells that have filled another's place, by that place.
    moved: HashMap<usize, Cell>,
}

impl<'a> Shuffled<'a> {
    fn new(cells: &'a [Cell], draws: WyRand) -> Self {
        Self {
            cells,
            draws,
            left: cells.len(),
            moved: HashMap::new(),
        }
    }

    fn cell_in(&self, place: usize) -> Cell {
        self.moved.get(&place).copied().unwrap_or(self.cells[place])
    }
}

impl Iterator for Shuffled<'_> {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if self.left == 0 {
            return None;
        }
        let place = index_below(&mut self.draws, self.left);
        let drawn = self.cell_in(place);
        self.left -= 1;
        self.moved.insert(place, self.cell_in(self.left));
        Some(drawn)
    }
}
