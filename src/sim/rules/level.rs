//! A level: a named map with its own options.

use std::collections::BTreeMap;
use std::fmt;

use super::{Cell, Direction, Options, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub head: Cell,
    pub heading: Direction,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{file}, line {line}: {cause}")]
pub struct LevelError {
    pub file: String,
    pub line: usize,
    pub cause: String,
    /// Where on the map, if it is about one place.
    pub cell: Option<Cell>,
}

/// `Display` writes it as a level file.
#[derive(Clone, Debug, Default)]
pub struct Level {
    pub name: String,
    pub author: Option<String>,
    pub options: Options,
    pub width: i32,
    pub height: i32,
    /// In reading order, like `starts` and `apples`.
    pub tiles: Vec<Tile>,
    pub starts: Vec<Start>,
    pub apples: Vec<Cell>,
    pub(crate) origin: Origin,
}

/// Where each part was read, for faults that only show once the flags are known too.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub file: String,
    pub row_lines: Vec<usize>,
    pub key_lines: BTreeMap<String, usize>,
}

pub(crate) const START_MARKS: [(char, Direction); 4] = [
    ('^', Direction::Up),
    ('v', Direction::Down),
    ('<', Direction::Left),
    ('>', Direction::Right),
];

impl Level {
    pub const MAX_BYTES: usize = 1 << 20;

    /// The map alone, a row a line.
    pub fn map(&self) -> String {
        let mut marks: Vec<char> = self
            .tiles
            .iter()
            .map(|tile| match tile {
                Tile::Floor => '.',
                Tile::Wall => '#',
                Tile::Link { number, .. } => char::from(b'0' + number),
            })
            .collect();
        let index = |cell: Cell| (cell.y * self.width + cell.x) as usize;
        for apple in &self.apples {
            marks[index(*apple)] = '*';
        }
        for start in &self.starts {
            marks[index(start.head)] = START_MARKS[start.heading as usize].0;
        }
        marks
            .chunks(self.width as usize)
            .flat_map(|row| row.iter().chain(&['\n']))
            .collect()
    }

    pub(crate) fn error_on_line(&self, line: usize, cause: impl ToString) -> LevelError {
        LevelError {
            file: self.origin.file.clone(),
            line,
            cause: cause.to_string(),
            cell: None,
        }
    }

    pub(crate) fn error_on_cell(&self, cell: Cell, cause: impl ToString) -> LevelError {
        LevelError {
            cell: Some(cell),
            ..self.error_on_row(cell.y, cause)
        }
    }

    pub(crate) fn error_on_row(&self, row: i32, cause: impl ToString) -> LevelError {
        self.error_on_line(self.origin.row_lines[row as usize], cause)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "name: {}", self.name)?;
        if let Some(author) = &self.author {
            writeln!(f, "author: {author}")?;
        }
        for (name, value) in self.options.iter() {
            writeln!(f, "{name}: {value}")?;
        }
        f.write_str(&self.map())
    }
}

/// Levels are equal by content, wherever they were read from.
impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.to_string() == other.to_string()
    }
}
