//! The portals of a level's map: each digit stands twice, and links its two cells.

use std::collections::BTreeMap;

use super::{LevelError, LevelFault};
use crate::sim::rules::{Board, Cell, Direction, Level, Tile};

/// The cells on which each digit stands, in reading order.
pub(super) type PortalCells = BTreeMap<u8, Vec<Cell>>;

pub(super) fn link_pairs(level: &mut Level, portals: &PortalCells) -> Result<(), LevelError> {
    for (&number, cells) in portals {
        match cells[..] {
            [] => {}
            [alone] => {
                return Err(LevelError::on_cell(
                    level,
                    alone,
                    LevelFault::LonePortal(number),
                ));
            }
            [one, other] => {
                link(level, number, one, other);
                link(level, number, other, one);
            }
            [_, _, third, ..] => {
                return Err(LevelError::on_cell(
                    level,
                    third,
                    LevelFault::ThirdPortal(number),
                ));
            }
        }
    }
    Ok(())
}

fn link(level: &mut Level, number: u8, cell: Cell, twin: Cell) {
    let index = level.index(cell);
    level.tiles[index] = Tile::Link { number, twin };
}

/// A head must never come out of one portal onto another. This is checked on the finished board,
/// because portals on opposite edges only touch if the board wraps.
pub(super) fn check_apart(level: &Level, board: &Board) -> Result<(), LevelError> {
    let is_portal = |cell: Cell| matches!(board.tile(cell), Tile::Link { .. });
    for portal in board.cells().filter(|cell| is_portal(*cell)) {
        for direction in Direction::ALL {
            if is_portal(board.adjacent(portal, direction)) {
                let column = portal.x + 1;
                return Err(LevelError::on_cell(
                    level,
                    portal,
                    LevelFault::PortalsTouch { column },
                ));
            }
        }
    }
    Ok(())
}
