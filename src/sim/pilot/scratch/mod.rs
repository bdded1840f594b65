//! A scratch copy of the board, on which a pilot tries moves without touching the game.
//!
//! The copy never moves a tail. Each cell knows instead on which step the body will have left it,
//! so a search can plan through cells that are not free yet.

mod moves;
mod setup;

use crate::sim::game::SnakeTraits;
use crate::sim::rules::options::MAX_SNAKES;
use crate::sim::rules::{Direction, Rules, Tile};
use moves::TriedMove;
use setup::ChangedExit;

/// A cell by its place in reading order. One more index, past the last cell, stands for the edge
/// and for every fixed wall.
pub type CellIndex = usize;

/// Something that a pilot wants its head to reach.
#[derive(Clone, Copy, PartialEq)]
pub enum Food {
    Apple,
    /// Food that scores, but adds no length.
    Treat,
    /// A piece to push. Entering its cell moves the piece on, to a cell that is reserved.
    Pushed,
}

/// What is known about one cell.
#[derive(Clone, Copy, Default)]
struct CellState {
    /// The snake that was here last.
    owner: Option<u8>,
    food: Option<Food>,
    /// The first step on which a head may enter, if the owner eats nothing.
    opens: u32,
    /// Bit `n` is set if a blast kills a head that is here on step `n`.
    blasts: u8,
    /// The last step on which a head may enter, if the cell is about to close.
    last_open_step: Option<u8>,
    /// Whether something is to be pushed here, so that routes must keep off.
    is_reserved: bool,
    /// Whether a head may cross a body here.
    is_gap: bool,
}

/// A living snake, after the moves that have been tried with it.
#[derive(Clone, Copy)]
pub struct ScratchSnake {
    pub head: CellIndex,
    pub heading: Direction,
    /// The length includes growth that is still due, but not the meals of tried moves.
    pub length: u32,
    /// How many moves have been tried with this snake.
    pub steps: u32,
    may_reverse: bool,
}

/// The board as the pilots search it. Snakes go by their index in the game.
#[derive(Clone)]
pub struct ScratchBoard {
    width: usize,
    /// Where each cell leads, in the order of `Direction::ALL`.
    exits: Vec<[u32; 4]>,
    cells: Vec<CellState>,
    snakes: Vec<Option<ScratchSnake>>,
    /// For how many steps the meals of tried moves hold each tail back.
    tail_delays: [u32; MAX_SNAKES],
    history: Vec<TriedMove>,
    /// Each snake's cells, tail first. They are only listed where snakes swap ends.
    bodies: [Vec<CellIndex>; MAX_SNAKES],
    /// The cells on which food lay before any move was tried.
    pub food: Vec<CellIndex>,
    changed_exits: Vec<ChangedExit>,
    pub traits: SnakeTraits,
    /// Whether each snake has a twin, which is turned half round.
    is_mirrored: bool,
}

impl ScratchBoard {
    /// Lays out the fixed walls and links. `Sight::copy_to` adds the snakes and pieces.
    pub fn new(rules: &Rules, traits: SnakeTraits) -> Self {
        let board = &rules.board;
        let index_of = |cell| match board.tile(cell) {
            Tile::Floor => board.index(cell) as u32,
            _ => board.area() as u32,
        };
        let mut exits = Vec::with_capacity(board.area());
        let mut cells = vec![CellState::default(); board.area() + 1];
        for cell in board.cells() {
            let twins_cell = if rules.has_twin() {
                board.turned(cell)
            } else {
                cell
            };
            exits.push(Direction::ALL.map(|way| {
                let next = board.landing(cell, way);
                // Twins that trade cells meet head on, however short they are.
                if rules.has_twin() && next == twins_cell && !traits.is_immortal {
                    board.area() as u32
                } else {
                    index_of(next)
                }
            }));
            // A twin crosses a body at the same moment, and needs a gap there too.
            cells[board.index(cell)].is_gap =
                traits.can_cross(cell) && traits.can_cross(twins_cell);
        }
        Self {
            width: board.width as usize,
            exits,
            cells,
            snakes: vec![None; rules.steerers.len()],
            tail_delays: [0; MAX_SNAKES],
            history: Vec::new(),
            bodies: Default::default(),
            food: Vec::new(),
            changed_exits: Vec::new(),
            traits,
            is_mirrored: rules.has_twin(),
        }
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    /// Returns the steps between two cells on a board with no walls, links or wrap.
    pub fn distance(&self, one: CellIndex, other: CellIndex) -> usize {
        let columns = (one % self.width).abs_diff(other % self.width);
        let rows = (one / self.width).abs_diff(other / self.width);
        columns + rows
    }

    pub fn snake(&self, who: usize) -> ScratchSnake {
        self.snakes[who].expect("only living snakes are asked about")
    }

    /// Returns the living snakes other than `me`.
    pub fn opponents(&self, me: usize) -> impl Iterator<Item = usize> {
        (0..self.snakes.len()).filter(move |&who| who != me && self.snakes[who].is_some())
    }

    pub fn is_alone(&self, me: usize) -> bool {
        self.opponents(me).next().is_none()
    }

    /// Returns where a cell leads, in the order of `Direction::ALL`.
    pub fn exits(&self, cell: CellIndex) -> [CellIndex; 4] {
        let [up, down, left, right] = self.exits[cell];
        [up as usize, down as usize, left as usize, right as usize]
    }

    /// Counts the cells next to `cell` that no wall or body blocks on `step`.
    pub fn count_open_exits(&self, cell: CellIndex, step: u32) -> usize {
        let exits = self.exits(cell).into_iter();
        exits.filter(|&exit| self.opens(exit) <= step).count()
    }

    /// Returns where a snake's head would land if it went `way`.
    pub fn ahead(&self, who: usize, way: Direction) -> CellIndex {
        self.exits[self.snake(who).head][way as usize] as CellIndex
    }

    pub fn food_at(&self, cell: CellIndex) -> Option<Food> {
        self.cells[cell].food
    }

    /// Returns whether a snake lay on a cell after its first `steps` tried moves, or has since.
    pub fn is_trail(&self, who: usize, cell: CellIndex, steps: u32) -> bool {
        self.cells[cell].owner == Some(who as u8) && self.opens(cell) > steps
    }

    /// Returns the first step on which a head may enter a cell.
    pub fn opens(&self, cell: CellIndex) -> u32 {
        let state = &self.cells[cell];
        let Some(owner) = state.owner else {
            return state.opens;
        };
        if state.is_gap {
            return 0;
        }
        state.opens + self.tail_delays[owner as usize]
    }

    /// Returns whether a head that enters a cell on `step` survives that step.
    pub fn can_enter(&self, cell: CellIndex, step: u32) -> bool {
        self.opens(cell) <= step && !self.is_blasted(cell, step) && !self.is_closed(cell, step)
    }

    fn is_closed(&self, cell: CellIndex, step: u32) -> bool {
        let last_open_step = self.cells[cell].last_open_step;
        last_open_step.is_some_and(|last| step > last.into())
    }

    fn is_blasted(&self, cell: CellIndex, step: u32) -> bool {
        step < u8::BITS && self.cells[cell].blasts & (1 << step) != 0
    }

    pub fn is_reserved(&self, cell: CellIndex) -> bool {
        self.cells[cell].is_reserved
    }

    /// Returns where the twin is when its snake is on `cell`. With no twins that is `cell` itself.
    fn mirrored(&self, cell: CellIndex) -> CellIndex {
        if self.is_mirrored && cell < self.area() {
            self.area() - 1 - cell
        } else {
            cell
        }
    }

    /// Puts a snake, and its twin, on a cell until the step `opens`.
    fn cover(&mut self, who: usize, cell: CellIndex, opens: u32) {
        for cell in [cell, self.mirrored(cell)] {
            let state = &mut self.cells[cell];
            state.owner = Some(who as u8);
            state.food = None;
            state.opens = opens;
        }
    }
}
