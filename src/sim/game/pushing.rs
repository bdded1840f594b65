//! Whether a snake can push a piece to a goal, bodies aside, and how it should begin.

use super::Sides;
use crate::sim::rules::{Board, Cell, Direction, Tile};

/// The first pushes of the shortest ways from `start` to a goal; none if there is no way.
/// `is_open` is only asked about floor.
pub fn helpful_pushes(
    board: &Board,
    start: Cell,
    is_open: impl Fn(Cell) -> bool,
    is_goal: impl Fn(Cell) -> bool,
) -> Sides {
    let is_open = |cell| board.tile(cell) == Tile::Floor && is_open(cell);
    // For each cell: the pushes that it takes to get there, and a bit for each first push that does.
    let mut found = vec![(u32::MAX, 0u8); board.area()];
    found[board.index(start)].0 = 0;
    let mut layer = vec![start];
    while !layer.is_empty() {
        let goals = layer.iter().filter(|cell| is_goal(**cell));
        let firsts = goals.fold(0, |firsts, goal| firsts | found[board.index(*goal)].1);
        if firsts != 0 {
            return Direction::ALL.map(|way| firsts >> way as u8 & 1 == 1);
        }
        for cell in std::mem::take(&mut layer) {
            if !can_go_round(board, cell, is_open) {
                continue;
            }
            let (pushes, firsts) = found[board.index(cell)];
            for way in Direction::ALL {
                let next = board.adjacent(cell, way);
                if is_open(next) && is_open(board.adjacent(cell, way.opposite())) {
                    let known = &mut found[board.index(next)];
                    if known.0 == u32::MAX {
                        known.0 = pushes + 1;
                        layer.push(next);
                    }
                    if known.0 == pushes + 1 {
                        known.1 |= if cell == start {
                            1 << way as u8
                        } else {
                            firsts
                        };
                    }
                }
            }
        }
    }
    Sides::default()
}

/// Whether a snake beside a piece on that cell gets to each of its other open sides by the cells
/// around it. Anywhere else the piece might shut the snake off, or in.
fn can_go_round(board: &Board, cell: Cell, is_open: impl Fn(Cell) -> bool) -> bool {
    let is_last_of_its_arc = |way: &Direction| {
        let (side, onward) = (board.adjacent(cell, *way), way.clockwise());
        is_open(side)
            && !(is_open(board.adjacent(side, onward)) && is_open(board.adjacent(cell, onward)))
    };
    Direction::ALL
        .into_iter()
        .filter(is_last_of_its_arc)
        .count()
        <= 1
}
