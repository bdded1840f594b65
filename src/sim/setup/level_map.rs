//! Reads the map of a level file, one character for each cell.

use super::portals::{self, PortalCells};
use super::{LevelError, LevelFault};
use crate::sim::rules::level::START_MARKS;
use crate::sim::rules::options::SIDE;
use crate::sim::rules::text::TextLine;
use crate::sim::rules::{Cell, Level, Start, Tile};

/// Gives the level its size, tiles, starts and apples. `translate` turns a character of the file
/// into one of this game's marks, and a missing map is reported on `last_line`.
pub(super) fn read_map(
    level: &mut Level,
    rows: &[TextLine],
    last_line: usize,
    translate: fn(char) -> char,
) -> Result<(), LevelError> {
    let Some(first_row) = rows.first() else {
        return Err(LevelError::on_line(level, last_line, LevelFault::NoMap));
    };
    let width = first_row.text.chars().count() as i32;
    let height = rows.len() as i32;
    level.width = width;
    level.height = height;
    level.origin.row_lines = rows.iter().map(|row| row.number).collect();
    let wrong_size = LevelFault::WrongSize { width, height };
    if width.max(height) > *SIDE.end() {
        return Err(LevelError::on_map(level, wrong_size));
    }

    let mut portal_cells = PortalCells::new();
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..width).zip(row.text.chars()) {
            read_mark(level, Cell::new(x, y), translate(mark), &mut portal_cells)?;
        }
        let cells = row.text.chars().count() as i32;
        if cells != width {
            let first_line = first_row.number;
            let fault = LevelFault::UnevenRow {
                cells,
                first_line,
                width,
            };
            return Err(LevelError::on_row(level, y, fault));
        }
    }

    // This check comes late, so that a stray word above the map is not reported as a narrow map.
    if width.min(height) < *SIDE.start() {
        return Err(LevelError::on_map(level, wrong_size));
    }
    if level.starts.is_empty() {
        return Err(LevelError::on_map(level, LevelFault::NoStart));
    }
    portals::link_pairs(level, &portal_cells)
}

fn read_mark(
    level: &mut Level,
    cell: Cell,
    mark: char,
    portal_cells: &mut PortalCells,
) -> Result<(), LevelError> {
    let tile = if mark == '#' { Tile::Wall } else { Tile::Floor };
    level.tiles.push(tile);
    match mark {
        '#' | '.' => {}
        '*' => level.apples.push(cell),
        '1'..='9' => {
            let number = mark as u8 - b'0';
            portal_cells.entry(number).or_default().push(cell);
        }
        _ => {
            let Some(&(_, heading)) = START_MARKS.iter().find(|(start, _)| *start == mark) else {
                let column = cell.x + 1;
                let fault = LevelFault::UnknownMark { mark, column };
                return Err(LevelError::on_row(level, cell.y, fault));
            };
            level.starts.push(Start {
                head: cell,
                heading,
            });
        }
    }
    Ok(())
}
