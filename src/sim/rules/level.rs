//! A level: a named map with its own options.

use std::collections::BTreeMap;
use std::fmt;

use super::options::MAX_ON_ONE_SCREEN;
use super::{Cell, Direction, Options, Tile};

/// Where a snake's head begins, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub head: Cell,
    pub heading: Direction,
}

/// A level, as `setup::read_level` reads it. `Display` writes it back as a level file.
#[derive(Clone, Debug, Default)]
pub struct Level {
    pub name: String,
    pub author: Option<String>,
    pub options: Options,
    pub width: i32,
    pub height: i32,
    /// The tiles are in reading order, and so are the `apples`.
    pub tiles: Vec<Tile>,
    /// The snakes take these in turn. That is in reading order, unless the header says otherwise.
    pub starts: Vec<Start>,
    pub apples: Vec<Cell>,
    pub(crate) origin: Origin,
}

/// Where the text of a level came from, so that a message can say where a fault is.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum LevelSource {
    File(String),
    Replay,
    Link,
    Room,
    #[default]
    Editor,
}

/// Where each part of a level was read. Some faults only show later, once the player's options
/// are known too, and their messages still point at the right line.
#[derive(Clone, Debug, Default)]
pub(crate) struct Origin {
    pub source: LevelSource,
    /// The line of each row of the map.
    pub row_lines: Vec<usize>,
    /// The line of each key of the header.
    pub key_lines: BTreeMap<String, usize>,
}

/// The character that stands for a start with each heading, in the order of `Direction::ALL`.
pub(crate) const START_MARKS: [(char, Direction); 4] = [
    ('^', Direction::Up),
    ('v', Direction::Down),
    ('<', Direction::Left),
    ('>', Direction::Right),
];

/// The key of the header line that says which start each snake takes.
pub(crate) const START_ORDER: &str = "start-order";

/// The header line that gives the snakes these starts in turn, or `None` if they are in reading
/// order and so need no line.
pub(crate) fn start_order_header(heads: &[Cell]) -> Option<String> {
    let reading_place = |cell: &Cell| (cell.y, cell.x);
    if heads.is_sorted_by_key(reading_place) {
        return None;
    }
    let mut line = format!("{START_ORDER}:");
    for head in heads.iter().take(MAX_ON_ONE_SCREEN) {
        let is_earlier = |other: &&Cell| reading_place(other) < reading_place(head);
        let number = 1 + heads.iter().filter(is_earlier).count();
        line.push_str(&format!(" {number}"));
    }
    Some(line)
}

impl Start {
    /// The character that stands for this start on a map.
    pub fn mark(self) -> char {
        let (mark, _) = START_MARKS[self.heading as usize];
        mark
    }
}

impl Level {
    /// The size of the largest level file.
    pub const MAX_BYTES: usize = 1 << 20;
    /// A longer name or author is cut to this length.
    pub const NAME_CHARS: usize = 80;

    /// The place of a cell in `tiles`.
    pub fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    /// Writes the map alone, with a line for each row.
    pub fn map(&self) -> String {
        let mut marks: Vec<char> = self.tiles.iter().map(tile_mark).collect();
        for apple in &self.apples {
            marks[self.index(*apple)] = '*';
        }
        for start in &self.starts {
            marks[self.index(start.head)] = start.mark();
        }
        let mut map = String::new();
        for row in marks.chunks(self.width as usize) {
            map.extend(row);
            map.push('\n');
        }
        map
    }

    /// The part of `Rules::key` that stands for this level's map.
    pub fn map_key(&self) -> String {
        format!("map={:08x}", crc32fast::hash(self.map().as_bytes()))
    }
}

fn tile_mark(tile: &Tile) -> char {
    match tile {
        Tile::Floor => '.',
        Tile::Wall => '#',
        Tile::Link { number, .. } => char::from(b'0' + number),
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
        let heads: Vec<Cell> = self.starts.iter().map(|start| start.head).collect();
        if let Some(line) = start_order_header(&heads) {
            writeln!(f, "{line}")?;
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
