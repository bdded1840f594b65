//! What an agent sees: a plane of 0 and 1 for each kind of thing.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use snake::internal::game::{
    Border, Closing, Dangers, Grid, Guarded, Hardening, Hazards, Listed, ListedAs, Position,
    SnakeTraits,
};
use snake::internal::rules::{Board, Cell};

use crate::fate::{ACTIONS, Steered, SteeredItem};

/// Trained agents depend on this order, so a new plane goes last. `docs/training.md` explains each.
pub const PLANES: [&str; 34] = [
    "head",
    "neck",
    "body",
    "others",
    "apples",
    "bonus",
    "walls",
    "poison",
    "key",
    "lock",
    "statue",
    "mine",
    "box",
    "goal",
    "shield",
    "warp",
    "portal",
    "tails",
    "other-heads",
    "gaps",
    "hardening",
    "shield-up",
    "shield-down",
    "shield-left",
    "shield-right",
    "fuse",
    "blast",
    "closing",
    "closes-next",
    "dizzy",
    "fatal-up",
    "fatal-down",
    "fatal-left",
    "fatal-right",
];
// These are in the order of `ACTIONS`.
const SHIELD_PLANES: [&str; 4] = ["shield-up", "shield-down", "shield-left", "shield-right"];
const FATAL_PLANES: [&str; 4] = ["fatal-up", "fatal-down", "fatal-left", "fatal-right"];

/// The part of a board that an agent is shown.
#[derive(Clone, Copy)]
pub enum Framing {
    WholeBoard,
    /// A square of this many cells a side, with the head in its middle.
    Window(i32),
}

impl Framing {
    /// The width and the height of each plane.
    pub fn size(self, board: &Board) -> IVec2 {
        match self {
            Self::WholeBoard => ivec2(board.width, board.height),
            Self::Window(side) => IVec2::splat(side),
        }
    }

    /// The bytes of all the planes together.
    pub fn bytes(self, board: &Board) -> usize {
        PLANES.len() * self.size(board).element_product() as usize
    }
}

/// All that the planes are made from.
#[derive(SystemParam)]
pub struct Scene<'w, 's> {
    pub snakes: Query<'w, 's, Steered>,
    positions: Query<'w, 's, &'static Position>,
    fields: Query<'w, 's, (&'static ListedAs, &'static Position), Without<Border>>,
    pieces: Query<'w, 's, (&'static Listed, &'static Position)>,
    coats: Query<'w, 's, &'static Position, With<Hardening>>,
    shields: Query<'w, 's, (&'static Guarded, &'static Position)>,
    closing: Query<'w, 's, (&'static Closing, &'static Position)>,
    dangers: Dangers<'w, 's>,
    grid: Res<'w, Grid>,
    traits: Res<'w, SnakeTraits>,
}

impl Scene<'_, '_> {
    pub fn fatal_actions(&self, own: &SteeredItem) -> [bool; 4] {
        own.fatal_actions(
            self.centre(own),
            &self.dangers,
            self.hazards(),
            &self.traits,
        )
    }

    /// Paints what one snake sees into bytes that are all 0.
    pub fn paint(&self, own: &SteeredItem, fatal: [bool; 4], framing: Framing, bytes: &mut [u8]) {
        let head = self.centre(own);
        let mut canvas = Canvas::new(bytes, self.grid.board(), framing, head);
        canvas.wall_off_outside();
        self.paint_own_snake(own, &mut canvas);
        self.paint_living_snakes(own.snake.index, &mut canvas);
        self.paint_pieces(&mut canvas);
        self.paint_hazards(&mut canvas);
        for (plane, is_fatal) in FATAL_PLANES.into_iter().zip(fatal) {
            if is_fatal {
                canvas.mark(plane, [head]);
            }
        }
    }

    fn hazards(&self) -> &Hazards<'_, '_> {
        &self.dangers.hazards
    }

    /// The cell of a snake's head or, while it is off the board, where that will be or was.
    fn centre(&self, own: &SteeredItem) -> Cell {
        if let Some(head) = self.cells(own.snake.body.front()).next() {
            return head;
        }
        own.returning.map_or(own.last_move.from, |back| back.head)
    }

    fn cells<'a>(
        &self,
        segments: impl IntoIterator<Item = &'a Entity>,
    ) -> impl Iterator<Item = Cell> {
        self.positions
            .iter_many(segments)
            .map(|position| position.0)
    }

    fn paint_own_snake(&self, own: &SteeredItem, canvas: &mut Canvas) {
        let body = &own.snake.body;
        canvas.mark("head", self.cells(body.front()));
        canvas.mark("neck", self.cells(body.get(1)));
        canvas.mark("body", self.cells(body));
        if own.dizzy.is_some() {
            canvas.mark("dizzy", self.cells(body.front()));
        }
    }

    fn paint_living_snakes(&self, own_index: usize, canvas: &mut Canvas) {
        for steered in &self.snakes {
            let snake = steered.snake;
            if !snake.is_alive() {
                continue;
            }
            if snake.index != own_index {
                canvas.mark("others", self.cells(&snake.body));
                canvas.mark("other-heads", self.cells(snake.body.front()));
            }
            if snake.growing == 0 {
                canvas.mark("tails", self.cells(snake.body.back()));
            }
            if self.traits.has_gaps {
                let cells = self.cells(&snake.body);
                canvas.mark("gaps", cells.filter(|cell| self.traits.is_gap(*cell)));
            }
        }
    }

    /// A piece's plane has the name under which the JSON state lists it.
    fn paint_pieces(&self, canvas: &mut Canvas) {
        for (field, position) in &self.fields {
            canvas.mark(field.0, [position.0]);
        }
        for (listed, position) in &self.pieces {
            for listing in &listed.0 {
                canvas.mark(listing.kind, [position.0]);
            }
        }
    }

    fn paint_hazards(&self, canvas: &mut Canvas) {
        canvas.mark("hardening", self.coats.iter().map(|position| position.0));
        for (shields, position) in &self.shields {
            for (plane, side) in SHIELD_PLANES.into_iter().zip(ACTIONS) {
                if shields.sides[side as usize] {
                    canvas.mark(plane, [position.0]);
                }
            }
        }
        for blast in self.hazards().blasts() {
            canvas.mark("fuse", [blast.cell]);
            if blast.in_steps == 1 {
                canvas.mark("blast", [blast.cell]);
            }
        }
        for (closing, position) in &self.closing {
            if closing.0 == 1 {
                canvas.mark("closes-next", [position.0]);
            }
        }
    }
}

/// The planes of one observation.
struct Canvas<'a> {
    bytes: &'a mut [u8],
    board: &'a Board,
    size: IVec2,
    /// The cell in the top left corner, which a window may have off the board.
    corner: IVec2,
}

impl<'a> Canvas<'a> {
    fn new(bytes: &'a mut [u8], board: &'a Board, framing: Framing, head: Cell) -> Self {
        let corner = match framing {
            Framing::WholeBoard => IVec2::ZERO,
            Framing::Window(side) => ivec2(head.x, head.y) - side / 2,
        };
        Self {
            bytes,
            board,
            size: framing.size(board),
            corner,
        }
    }

    /// Sets these cells in the plane of that name. A kind of piece that has no plane is left out.
    fn mark(&mut self, name: &str, cells: impl IntoIterator<Item = Cell>) {
        let Some(plane) = PLANES.iter().position(|plane| *plane == name) else {
            return;
        };
        let board_size = ivec2(self.board.width, self.board.height);
        for cell in cells {
            let place = ivec2(cell.x, cell.y) - self.corner;
            if !self.board.wrap {
                self.set(plane, place);
                continue;
            }
            // A window that is larger than a board that wraps shows a cell more than once.
            let first = place.rem_euclid(board_size);
            for y in (first.y..self.size.y).step_by(board_size.y as usize) {
                for x in (first.x..self.size.x).step_by(board_size.x as usize) {
                    self.set(plane, ivec2(x, y));
                }
            }
        }
    }

    fn set(&mut self, plane: usize, place: IVec2) {
        if place.cmpge(IVec2::ZERO).all() && place.cmplt(self.size).all() {
            let row = plane * self.size.y as usize + place.y as usize;
            self.bytes[row * self.size.x as usize + place.x as usize] = 1;
        }
    }

    /// What a window shows beyond the edge kills as a wall does.
    fn wall_off_outside(&mut self) {
        let (board, first, last) = (self.board, self.corner, self.corner + self.size - 1);
        let is_inside = |point: IVec2| board.contains(Cell::new(point.x, point.y));
        if board.wrap || (is_inside(first) && is_inside(last)) {
            return;
        }
        for y in first.y..=last.y {
            let row = (first.x..=last.x).map(|x| Cell::new(x, y));
            self.mark("walls", row.filter(|cell| !board.contains(*cell)));
        }
    }
}
