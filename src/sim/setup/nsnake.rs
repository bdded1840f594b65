//! Reads the levels of the terminal game nSnake.

use super::level_header::read_header_line;
use super::level_map::read_map;
use super::{LevelError, LevelFault};
use crate::sim::rules::Level;
use crate::sim::rules::options::SIDE;
use crate::sim::rules::text::TextLine;

/// Fills in an empty level from lines that still have their indentation.
pub(super) fn read(mut level: Level, lines: &[TextLine]) -> Result<Level, LevelError> {
    let Some(start) = place_of("start", lines) else {
        return Err(LevelError::on_line(&level, 1, LevelFault::NoStartLine));
    };
    let Some(distance) = place_of("end", &lines[start..]) else {
        let line = lines[start].number;
        return Err(LevelError::on_line(&level, line, LevelFault::NoEndLine));
    };
    let end = start + distance;

    for line in lines[..start].iter().chain(&lines[end..]) {
        let Some((key, value)) = line.text.split_once('=') else {
            continue;
        };
        let key = key.trim().to_ascii_lowercase();
        if key == "name" || key == "author" {
            read_header_line(&mut level, line.number, &key, value)?;
        }
    }

    let map_lines = &lines[start + 1..end];
    let texts = rectangular_rows(map_lines);
    let mut rows = Vec::new();
    for (line, text) in map_lines.iter().zip(&texts) {
        rows.push(TextLine {
            number: line.number,
            text,
        });
    }
    read_map(&mut level, &rows, lines[end].number, own_mark)?;
    Ok(level)
}

/// Finds the line that holds this word alone.
fn place_of(word: &str, lines: &[TextLine]) -> Option<usize> {
    lines
        .iter()
        .position(|line| line.text.trim_start().eq_ignore_ascii_case(word))
}

/// This game's mark for one of nSnake's.
fn own_mark(mark: char) -> char {
    match mark {
        '#' => '#',
        '@' => '>',
        _ => '.',
    }
}

/// Makes all rows the same length. If they are equal once trimmed, the indentation is only layout.
/// Otherwise it is floor, and short rows end in floor.
fn rectangular_rows(rows: &[TextLine]) -> Vec<String> {
    let trimmed: Vec<&str> = rows.iter().map(|row| row.text.trim_start()).collect();
    if trimmed
        .windows(2)
        .all(|pair| length(pair[0]) == length(pair[1]))
    {
        return trimmed.into_iter().map(String::from).collect();
    }

    let indentation = |row: &TextLine| length(row.text) - length(row.text.trim_start());
    let margin = rows.iter().map(indentation).min().unwrap_or(0);
    let longest = rows.iter().map(|row| length(row.text)).max().unwrap_or(0);
    // One cell too wide is enough to be refused, and keeps a file of junk from filling memory.
    let width = (longest - margin).min(*SIDE.end() as usize + 1);
    let mut padded = Vec::new();
    for row in rows {
        let cells: String = row.text.chars().skip(margin).take(width).collect();
        padded.push(format!("{cells:width$}"));
    }
    padded
}

fn length(text: &str) -> usize {
    text.chars().count()
}
