//! Finds where a snake can start and live, on a map that only has walls.

use std::cmp::Reverse;

use crate::sim::rules::{Board, Cell, Direction, Plot, Start, Tile};

/// The length that a snake starts with on such a map.
pub(super) const USUAL_LENGTH: usize = 4;
/// A player needs this many free cells ahead to react.
const ENOUGH_AHEAD: usize = 3;
/// Free cells further ahead than this make a start no better.
const PLENTY_AHEAD: usize = 8;

/// A map of walls and floor that has no start yet.
pub(super) struct WallMap {
    pub width: i32,
    pub height: i32,
    /// The tiles, in reading order.
    pub tiles: Vec<Tile>,
}

/// How good a start is. A derived `Ord` compares the fields in order, so the first matters most.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    time_to_react: usize,
    room_for_body: usize,
    room_ahead: usize,
}

/// How good a cell is for a head, when the map leaves the choice open.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HeadMerit {
    is_off_apples: bool,
    best_heading: Option<Merit>,
    near_middle_row: Reverse<u32>,
    near_left_edge: Reverse<i32>,
}

impl WallMap {
    /// The board that snakes would have if they started on these cells.
    pub fn board_from(&self, heads: &[Cell]) -> Board {
        let heading = Direction::Right;
        Board::new(&Plot {
            level: None,
            width: self.width,
            height: self.height,
            wrap: false,
            tiles: self.tiles.clone(),
            starts: heads.iter().map(|&head| Start { head, heading }).collect(),
            barren: None,
        })
    }

    /// Starts on the asked cell if a snake can live there, and otherwise in the largest room.
    pub fn choose_start(&self, asked: Option<Cell>, apples: &[Cell]) -> Option<Start> {
        let empty = self.board_from(&[]);
        let floor: Vec<Cell> = empty
            .cells()
            .filter(|cell| is_floor(&empty, *cell))
            .collect();
        // With a start on every cell, the apple cells are the loops of all the rooms.
        let whole = self.board_from(&floor);

        if let Some(head) = asked
            && is_floor(&whole, head)
        {
            let headings = self.living_headings(head, apples);
            // In Google's game a snake always sets off to the right, and levels are drawn for that.
            let heading = Direction::Right;
            if headings.contains(&heading) {
                return Some(Start { head, heading });
            }
            if let Some(start) = best_start(&whole, head, headings) {
                return Some(start);
            }
        }
        let head = best_head(&whole, &floor, apples)?;
        best_start(&whole, head, self.living_headings(head, apples))
    }

    /// The headings from `head` whose first step leads on to food.
    fn living_headings(&self, head: Cell, apples: &[Cell]) -> Vec<Direction> {
        let board = self.board_from(&[head]);
        let food = if board.apple_cells().is_empty() {
            apples
        } else {
            board.apple_cells()
        };
        let mut headings = Vec::new();
        for heading in Direction::ALL {
            let next = head.toward(heading);
            if !is_floor(&board, next) {
                continue;
            }
            let reached = board.reachable_from(&[next], |cell| cell != head);
            if food.iter().any(|cell| reached[board.index(*cell)]) {
                headings.push(heading);
            }
        }
        headings
    }
}

fn is_floor(board: &Board, cell: Cell) -> bool {
    board.tile(cell) == Tile::Floor
}

fn best_start(board: &Board, head: Cell, headings: Vec<Direction>) -> Option<Start> {
    let heading = headings
        .into_iter()
        .max_by_key(|heading| merit(board, head, *heading))?;
    Some(Start { head, heading })
}

fn best_head(board: &Board, floor: &[Cell], apples: &[Cell]) -> Option<Cell> {
    let usable = if board.apple_cells().is_empty() {
        floor
    } else {
        board.apple_cells()
    };
    let head_merit = |&head: &Cell| {
        let merits = Direction::ALL.map(|heading| merit(board, head, heading));
        HeadMerit {
            is_off_apples: !apples.contains(&head),
            best_heading: merits.into_iter().max(),
            near_middle_row: Reverse(head.y.abs_diff(board.height / 2)),
            near_left_edge: Reverse(head.x),
        }
    };
    largest_room(board, usable)
        .into_iter()
        .max_by_key(head_merit)
}

fn merit(board: &Board, head: Cell, heading: Direction) -> Merit {
    // The way ahead only counts while it stays on loops, if the map has any.
    let has_loops = !board.apple_cells().is_empty();
    let is_safe = |cell: Cell| {
        if has_loops {
            board.is_apple_cell(cell)
        } else {
            is_floor(board, cell)
        }
    };
    let ahead = cells_in_line(head, heading, PLENTY_AHEAD, is_safe);
    let behind = cells_in_line(head, heading.opposite(), USUAL_LENGTH - 1, |cell| {
        is_floor(board, cell)
    });
    Merit {
        time_to_react: ahead.min(ENOUGH_AHEAD),
        room_for_body: behind,
        room_ahead: ahead,
    }
}

/// Counts the open cells in a straight line from `from`, up to `most`.
fn cells_in_line(
    from: Cell,
    direction: Direction,
    most: usize,
    is_open: impl Fn(Cell) -> bool,
) -> usize {
    let mut count = 0;
    let mut cell = from.toward(direction);
    while count < most && is_open(cell) {
        count += 1;
        cell = cell.toward(direction);
    }
    count
}

/// Returns the largest part of `cells` that hangs together.
fn largest_room(board: &Board, cells: &[Cell]) -> Vec<Cell> {
    let mut is_unvisited = vec![false; board.area()];
    for cell in cells {
        is_unvisited[board.index(*cell)] = true;
    }
    let mut largest = Vec::new();
    for first in cells {
        let mut room = Vec::new();
        let mut pending = vec![*first];
        while let Some(cell) = pending.pop() {
            if is_unvisited[board.index(cell)] {
                is_unvisited[board.index(cell)] = false;
                room.push(cell);
                pending.extend(board.exits(cell));
            }
        }
        if room.len() >= largest.len() {
            largest = room;
        }
    }
    largest
}
