//! A level as the editor holds it: the marks of a level file, which need not be sound yet.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{LevelError, RulesError};
use crate::sim::rules::options::SIDE;
use crate::sim::rules::{Cell, Level, Options, Rules, Setup};

const MARKS: &str = ".#*<>^v123456789";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    pub author: Option<String>,
    pub options: Options,
    rows: Vec<String>,
}

impl Draft {
    pub const FLOOR: char = '.';
    pub const WALL: char = '#';
    pub const APPLE: char = '*';

    /// All floor.
    pub fn blank(name: &str, options: Options, (width, height): (i32, i32)) -> Self {
        let rows = vec![Self::FLOOR.to_string().repeat(width as usize); height as usize];
        Self {
            name: name.into(),
            author: None,
            options,
            rows,
        }
    }

    pub fn of(level: &Level) -> Self {
        let rows = level.map().lines().map(String::from).collect();
        Self {
            name: level.name.clone(),
            author: level.author.clone(),
            options: level.options.clone(),
            rows,
        }
    }

    /// Whether it is a board of known marks, which all other methods take for granted.
    pub fn is_sound(&self) -> bool {
        let is_row = |row: &String| {
            row.len() == self.rows[0].len() && row.chars().all(|mark| MARKS.contains(mark))
        };
        SIDE.contains(&(self.rows.len() as i32))
            && SIDE.contains(&self.size().0)
            && self.rows.iter().all(is_row)
    }

    pub fn size(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    /// `None` off the board.
    pub fn mark(&self, cell: Cell) -> Option<char> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        row.as_bytes()
            .get(usize::try_from(cell.x).ok()?)
            .map(|mark| char::from(*mark))
    }

    /// In reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..)
                .zip(row.chars())
                .map(move |(x, mark)| (Cell::new(x, y), mark))
        })
    }

    /// Does nothing off the board.
    pub fn set(&mut self, cell: Cell, mark: char) {
        if self.mark(cell).is_some() {
            let x = cell.x as usize;
            self.rows[cell.y as usize].replace_range(x..=x, mark.encode_utf8(&mut [0; 4]));
        }
    }

    /// The top left corner stays where it is.
    pub fn resize(&mut self, size: (i32, i32)) {
        let old = std::mem::replace(self, Self::blank("", Options::default(), size));
        old.marks().for_each(|(cell, mark)| self.set(cell, mark));
        (self.name, self.author, self.options) = (old.name, old.author, old.options);
    }

    /// It is read as its file would be.
    pub fn level(&self) -> Result<Level, LevelError> {
        let one_line = |words: &str| words.replace(char::is_control, " ");
        let mut lines = vec![format!("name: {}", one_line(&self.name))];
        lines.extend(
            self.author
                .iter()
                .map(|author| format!("author: {}", one_line(author))),
        );
        lines.extend(
            self.options
                .iter()
                .map(|(name, value)| format!("{name}: {value}")),
        );
        lines.extend(self.rows.iter().cloned());
        Level::read("Level", lines.join("\n").as_bytes())
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        Setup {
            options: Options::default(),
            level: Some(Arc::new(self.level()?)),
        }
        .resolve()
    }
}
