//! The portals of a level's map: each digit stands twice, and links its two cells.

use crate::sim::rules::{Board, Cell, Direction, Level, LevelError, Tile};

/// `digits` holds the cells of each digit, in reading order.
pub(super) fn pair(level: &mut Level, digits: &[Vec<Cell>]) -> Result<(), LevelError> {
    for (number, cells) in (0..).zip(digits) {
        let (cell, fault) = match cells[..] {
            [] => continue,
            [one, other] => {
                for (cell, twin) in [(one, other), (other, one)] {
                    let index = (cell.y * level.width + cell.x) as usize;
                    level.tiles[index] = Tile::Link { number, twin };
                }
                continue;
            }
            [alone] => (alone, "has no twin"),
            [_, _, third, ..] => (third, "appears more than twice"),
        };
        return Err(level.error_on_cell(cell, format!("portal {number} {fault}")));
    }
    Ok(())
}

/// A head must never come out of one portal onto another. That depends on whether the board wraps.
pub(super) fn keep_apart(level: &Level, board: &Board) -> Result<(), LevelError> {
    let is_portal = |cell: Cell| matches!(board.tile(cell), Tile::Link { .. });
    let touches = |cell| {
        Direction::ALL
            .iter()
            .any(|way| is_portal(board.adjacent(cell, *way)))
    };
    match board
        .cells()
        .find(|cell| is_portal(*cell) && touches(*cell))
    {
        Some(cell @ Cell { x, .. }) => {
            let cause = format!("the portal in column {} touches another portal", x + 1);
            Err(level.error_on_cell(cell, cause))
        }
        None => Ok(()),
    }
}
