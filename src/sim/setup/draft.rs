//! A level as the editor holds it: the marks of a level file, which need not be playable yet.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{LevelError, RulesError, read_level_from, resolve};
use crate::sim::rules::level::{START_MARKS, start_order_header};
use crate::sim::rules::options::{MAX_ON_ONE_SCREEN, PLAYERS, RIVALS, SIDE};
use crate::sim::rules::{Cell, Direction, Level, LevelSource, Options, Rules, Setup};

/// Every character that a map may hold.
const MARKS: &str = ".#*<>^v123456789";

/// A level that is being drawn. This is also how My levels stores one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub author: Option<String>,
    pub options: Options,
    rows: Vec<String>,
    /// The `(x, y)` of each snake's start. It is empty if the snakes take theirs in reading order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    start_order: Vec<(i32, i32)>,
}

impl Draft {
    pub const FLOOR: char = '.';
    pub const WALL: char = '#';
    pub const APPLE: char = '*';

    /// A map that is all floor.
    pub fn blank(name: &str, options: Options, size: (i32, i32)) -> Self {
        let mut draft = Self {
            name: name.into(),
            author: None,
            options,
            rows: Vec::new(),
            start_order: Vec::new(),
        };
        draft.resize(size);
        draft
    }

    pub fn of(level: &Level) -> Self {
        let mut draft = Self {
            name: level.name.clone(),
            author: level.author.clone(),
            options: level.options.clone(),
            rows: level.map().lines().map(String::from).collect(),
            start_order: Vec::new(),
        };
        draft.set_start_order(level.starts.iter().map(|start| start.head).collect());
        draft
    }

    /// Where a snake heads if this mark is a start, and `None` for any other mark.
    pub fn heading_of(mark: char) -> Option<Direction> {
        let (_, heading) = START_MARKS.iter().find(|(start, _)| *start == mark)?;
        Some(*heading)
    }

    /// Whether this is a board of known marks. All the other methods take that for granted.
    pub fn is_sound(&self) -> bool {
        let Some(first_row) = self.rows.first() else {
            return false;
        };
        let is_sound_row = |row: &String| {
            row.len() == first_row.len() && row.chars().all(|mark| MARKS.contains(mark))
        };
        let order = &self.start_order;
        let is_repeated = |place: usize| order[..place].contains(&order[place]);
        let (width, height) = self.size();
        SIDE.contains(&width)
            && SIDE.contains(&height)
            && self.rows.iter().all(is_sound_row)
            && order.len() <= MAX_ON_ONE_SCREEN
            && !(0..order.len()).any(is_repeated)
    }

    /// The width and the height, in cells.
    pub fn size(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// The mark on a cell, or `None` if the cell is off the board.
    pub fn mark(&self, cell: Cell) -> Option<char> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        let byte = row.as_bytes().get(usize::try_from(cell.x).ok()?)?;
        Some(char::from(*byte))
    }

    /// Every cell with its mark, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, char)> {
        self.rows.iter().enumerate().flat_map(|(y, row)| {
            let marks = row.chars().enumerate();
            marks.map(move |(x, mark)| (Cell::new(x as i32, y as i32), mark))
        })
    }

    /// Puts a mark on a cell. A cell that is off the board is ignored.
    pub fn set(&mut self, cell: Cell, mark: char) {
        if self.mark(cell).is_some() {
            let x = cell.x as usize;
            self.rows[cell.y as usize].replace_range(x..=x, &mark.to_string());
        }
    }

    /// Cuts the map, or adds floor to it, at the right and at the bottom.
    pub fn resize(&mut self, (width, height): (i32, i32)) {
        let width = width as usize;
        self.rows.resize(height as usize, String::new());
        for row in &mut self.rows {
            row.truncate(width);
            row.extend(std::iter::repeat_n(Self::FLOOR, width - row.len()));
        }
    }

    /// Whether both are the same level but for their names.
    pub fn is_same_game(&self, other: &Self) -> bool {
        self.rows == other.rows
            && self.options == other.options
            && self.author == other.author
            && self.start_order == other.start_order
    }

    /// How many snakes play this level. Each needs a start.
    pub fn snake_count(&self) -> usize {
        let players = self.options.get(&PLAYERS).unwrap_or(1);
        let rivals = self.options.get(&RIVALS).unwrap_or(0);
        (players + rivals) as usize
    }

    pub fn is_start(&self, cell: Cell) -> bool {
        self.mark(cell).and_then(Self::heading_of).is_some()
    }

    /// The cells of the starts, in the order in which the snakes take them.
    ///
    /// A start that has been erased or cut off stays in this list. It keeps its snake's place until
    /// the next start is drawn, so that the other snakes keep theirs.
    pub fn start_order(&self) -> Vec<Cell> {
        let listed = self.start_order.iter().map(|(x, y)| Cell::new(*x, *y));
        let mut order: Vec<Cell> = listed.collect();
        for cell in self.starts_in_reading_order() {
            if !self.start_order.contains(&(cell.x, cell.y)) {
                order.push(cell);
            }
        }
        order
    }

    /// Says whose each start is. Those beyond the fourth follow in reading order.
    pub fn set_start_order(&mut self, mut order: Vec<Cell>) {
        order.truncate(MAX_ON_ONE_SCREEN);
        if self.starts_in_reading_order().starts_with(&order) {
            order.clear();
        }
        self.start_order = order.iter().map(|cell| (cell.x, cell.y)).collect();
    }

    /// The starts that are on the map now, in the order in which the snakes take them.
    pub fn starts(&self) -> Vec<Cell> {
        let mut starts = self.start_order();
        starts.retain(|cell| self.is_start(*cell));
        starts
    }

    fn starts_in_reading_order(&self) -> Vec<Cell> {
        self.marks()
            .filter(|(_, mark)| Self::heading_of(*mark).is_some())
            .map(|(cell, _)| cell)
            .collect()
    }

    /// The draft is written out and read as a level file, so that it gets the very same checks.
    pub fn level(&self) -> Result<Level, LevelError> {
        let one_line = |words: &str| words.replace(char::is_control, " ");
        let mut lines = vec![format!("name: {}", one_line(&self.name))];
        if let Some(author) = &self.author {
            lines.push(format!("author: {}", one_line(author)));
        }
        for (name, value) in self.options.iter() {
            lines.push(format!("{name}: {value}"));
        }
        if let Some(line) = start_order_header(&self.starts()) {
            lines.push(line);
        }
        lines.extend(self.rows.iter().cloned());
        read_level_from(LevelSource::Editor, lines.join("\n").as_bytes())
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        let setup = Setup {
            options: Options::default(),
            level: Some(Arc::new(self.level()?)),
        };
        resolve(&setup)
    }
}
