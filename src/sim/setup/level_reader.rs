//! Reads level files: first the header, and then the map below it.

use std::path::Path;

use super::level_header::read_header_line;
use super::level_map::read_map;
use super::level_slips::{is_meant_as_level, is_nsnake, slip_in};
use super::start_order::put_starts_in_order;
use super::{LevelError, LevelFault, nsnake};
use crate::sim::rules::level::START_ORDER;
use crate::sim::rules::text::{self, NotText, TextLine};
use crate::sim::rules::{Level, LevelSource};

/// A level that has no `name` line, and no file to be named after, is saved under this name.
const UNNAMED: &str = "Level";

/// Reads a level file. The file's name appears in messages, and its ending picks the format.
pub fn read_level(file: &str, bytes: &[u8]) -> Result<Level, LevelError> {
    read_level_from(LevelSource::File(file.to_owned()), bytes)
}

/// Reads the text of a level, wherever it came from.
pub fn read_level_from(source: LevelSource, bytes: &[u8]) -> Result<Level, LevelError> {
    let file = match &source {
        LevelSource::File(file) => file.clone(),
        _ => String::new(),
    };
    let level = empty_level(source);
    if !is_meant_as_level(&file, bytes) {
        return Err(LevelError::on_line(&level, 1, LevelFault::NotALevel));
    }
    if bytes.len() > Level::MAX_BYTES {
        return Err(LevelError::on_line(&level, 1, LevelFault::TooLarge));
    }
    let not_text = |NotText { line }| LevelError::on_line(&level, line, LevelFault::NotText);
    if is_nsnake(&file) {
        // In an nSnake map, spaces and semicolons are floor, so its lines are kept whole.
        let lines: Vec<TextLine> = text::indented_lines(bytes).map_err(not_text)?.collect();
        nsnake::read(level, &lines)
    } else {
        let lines: Vec<TextLine> = text::meaningful_lines(bytes).map_err(not_text)?.collect();
        read_header_and_map(level, &lines)
    }
}

/// Reads a level that is part of a larger file.
pub fn read_level_lines(source: LevelSource, lines: &[TextLine]) -> Result<Level, LevelError> {
    read_header_and_map(empty_level(source), lines)
}

/// A level is named after its file until its header says otherwise.
fn empty_level(source: LevelSource) -> Level {
    let mut level = Level::default();
    if let LevelSource::File(file) = &source {
        let stem = Path::new(file).file_stem().unwrap_or_default();
        let stem = stem.to_string_lossy().replace(char::is_control, " ");
        level.name = text::shortened(stem.trim(), Level::NAME_CHARS);
    } else {
        level.name = UNNAMED.to_owned();
    }
    level.origin.source = source;
    level
}

fn read_header_and_map(mut level: Level, lines: &[TextLine]) -> Result<Level, LevelError> {
    let mut header_length = 0;
    for line in lines {
        if let Some(slip) = slip_in(line.text) {
            return Err(LevelError::on_line(&level, line.number, slip));
        }
        let Some((key, value)) = line.text.split_once(':') else {
            break;
        };
        read_header_line(&mut level, line.number, key, value)?;
        header_length += 1;
    }

    let rows = &lines[header_length..];
    if let Some(late_key) = rows.iter().find(|row| row.text.contains(':')) {
        let map_line = rows[0].number;
        let fault = LevelFault::KeyBelowMap { map_line };
        return Err(LevelError::on_line(&level, late_key.number, fault));
    }
    let last_line = lines.last().map_or(1, |line| line.number);
    read_map(&mut level, rows, last_line, |mark| {
        mark.to_ascii_lowercase()
    })?;
    for line in &lines[..header_length] {
        if let Some((key, numbers)) = line.text.split_once(':')
            && key.trim().eq_ignore_ascii_case(START_ORDER)
            && let Err(fault) = put_starts_in_order(&mut level, numbers)
        {
            return Err(LevelError::on_line(&level, line.number, fault));
        }
    }
    Ok(level)
}
