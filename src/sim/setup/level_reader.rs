//! Reads level files.

use std::path::Path;

use super::level_slips::{is_nsnake, slip};
use super::{OptionError, portals};
use crate::sim::rules::level::{Origin, START_MARKS};
use crate::sim::rules::options::{LEVEL, SIDE, SIZE};
use crate::sim::rules::text::{self, NotText, quoted};
use crate::sim::rules::{Cell, Direction, Level, LevelError, Start, Tile};

const NOT_A_LEVEL: &str = "this is not a Snake level, which is plain text with a map of . and #";

pub(super) type Line<'a> = (usize, &'a str);

impl Level {
    pub const NAME_CHARS: usize = 80;

    /// `file` names the source in messages, and by its ending picks the format.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        let level = Self::named_after(file);
        if !Self::is_meant(file, bytes) {
            return Err(level.error_on_line(1, NOT_A_LEVEL));
        }
        if bytes.len() > Self::MAX_BYTES {
            return Err(level.error_on_line(1, "the file is too large: a level may have 1 MiB"));
        }
        let not_text = |NotText { line }| level.error_on_line(line, NotText::CAUSE);
        if is_nsnake(file) {
            // Inside its map a `;` is floor, like any other character.
            let lines: Vec<Line> = text::indented_lines(bytes).map_err(not_text)?.collect();
            level.with_nsnake_lines(&lines)
        } else {
            let lines = text::meaningful_lines(bytes).map_err(not_text)?;
            level.with_lines(&lines)
        }
    }

    /// Reads a level that is part of a larger file, from its numbered lines.
    pub fn from_lines(file: &str, lines: &[Line]) -> Result<Self, LevelError> {
        Self::named_after(file).with_lines(lines)
    }

    fn named_after(file: &str) -> Self {
        let stem = Path::new(file)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy();
        Self {
            name: text::shortened(stem.replace(char::is_control, " ").trim(), Self::NAME_CHARS),
            origin: Origin {
                file: file.into(),
                ..Origin::default()
            },
            ..Self::default()
        }
    }

    fn with_lines(mut self, mut lines: &[Line]) -> Result<Self, LevelError> {
        let last_line = lines.last().map_or(1, |(number, _)| *number);
        while let Some((&(number, line), rest)) = lines.split_first() {
            if let Some(cause) = slip(line) {
                return Err(self.error_on_line(number, cause));
            }
            let Some((key, value)) = line.split_once(':') else {
                break;
            };
            self.read_header(number, &key.trim().to_ascii_lowercase(), value.trim())?;
            lines = rest;
        }
        if let Some((number, _)) = lines.iter().find(|(_, line)| line.contains(':')) {
            let first = lines[0].0;
            let cause =
                format!("\"key: value\" lines belong above the map, which starts on line {first}");
            return Err(self.error_on_line(*number, cause));
        }
        self.with_map(lines, last_line, |mark| mark.to_ascii_lowercase())
    }

    pub(super) fn read_header(
        &mut self,
        line: usize,
        key: &str,
        value: &str,
    ) -> Result<(), LevelError> {
        if let Some(first) = self.origin.key_lines.insert(key.into(), line) {
            return Err(self.error_on_line(line, format!("{key} is already given on line {first}")));
        }
        let cause = match key {
            "name" | "author" => {
                let words = text::shortened(value, Self::NAME_CHARS).replace(char::is_control, " ");
                match key {
                    _ if words.is_empty() => {}
                    "name" => self.name = words,
                    _ => self.author = Some(words),
                }
                return Ok(());
            }
            _ if key == SIZE.name => "size cannot be given: the map is the whole board".into(),
            _ if key == LEVEL.name => "a level cannot name another level".into(),
            _ => match self.options.parse(key, value) {
                // A flag or query may name a switch alone; in a header that is a slip.
                Ok(_) if value.is_empty() => format!("{key} must be yes or no"),
                Ok(_) => return Ok(()),
                Err(OptionError::Unknown(_)) => format!("unknown key {}", quoted(key)),
                Err(error) => error.to_string(),
            },
        };
        Err(self.error_on_line(line, cause))
    }

    pub(super) fn with_map(
        mut self,
        rows: &[Line],
        last_line: usize,
        translate: fn(char) -> char,
    ) -> Result<Self, LevelError> {
        let Some((first_line, first_row)) = rows.first() else {
            return Err(self.error_on_line(last_line, "there is no map"));
        };
        self.origin.row_lines = rows.iter().map(|(number, _)| *number).collect();
        (self.width, self.height) = (first_row.chars().count() as i32, rows.len() as i32);
        if self.width.max(self.height) > *SIDE.end() {
            return Err(self.wrong_size());
        }
        let mut digits: [Vec<Cell>; 10] = Default::default();
        for (y, (_, row)) in (0..).zip(rows) {
            for (x, mark) in (0..self.width).zip(row.chars().map(translate)) {
                self.read_mark(Cell::new(x, y), mark, &mut digits)?;
            }
            let (cells, width) = (row.chars().count() as i32, self.width);
            if cells != width {
                let cause =
                    format!("this row has {cells} cells, but line {first_line} has {width}");
                return Err(self.error_on_row(y, cause));
            }
        }
        // Only now, so that a stray word above the map is reported as that and not as a narrow map.
        if self.width.min(self.height) < *SIDE.start() {
            return Err(self.wrong_size());
        }
        if self.starts.is_empty() {
            return Err(
                self.error_on_row(0, "the map has no start (> < ^ v, or @ in a .nsnake file)")
            );
        }
        portals::pair(&mut self, &digits)?;
        Ok(self)
    }

    fn wrong_size(&self) -> LevelError {
        let (width, height, range) = (self.width, self.height, SIZE.range());
        self.error_on_row(
            0,
            format!("the map is {width}x{height}; it must be {range}"),
        )
    }

    fn read_mark(
        &mut self,
        cell: Cell,
        mark: char,
        digits: &mut [Vec<Cell>],
    ) -> Result<(), LevelError> {
        let heading: Option<Direction> = START_MARKS
            .iter()
            .find(|(start, _)| *start == mark)
            .map(|(_, heading)| *heading);
        match (mark, heading) {
            (_, Some(heading)) => self.starts.push(Start {
                head: cell,
                heading,
            }),
            ('*', _) => self.apples.push(cell),
            ('1'..='9', _) => digits[mark as usize - '0' as usize].push(cell),
            ('#' | '.', _) => {}
            _ => {
                let cause = format!(
                    "unknown character {mark:?} in column {} of the map",
                    cell.x + 1
                );
                return Err(self.error_on_row(cell.y, cause));
            }
        }
        self.tiles
            .push(if mark == '#' { Tile::Wall } else { Tile::Floor });
        Ok(())
    }
}
