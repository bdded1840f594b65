//! Reads the levels of the terminal game nSnake.

use super::level_reader::Line;
use crate::sim::rules::options::SIDE;
use crate::sim::rules::{Level, LevelError};

impl Level {
    /// `lines` have their indentation.
    pub(super) fn with_nsnake_lines(mut self, lines: &[Line]) -> Result<Self, LevelError> {
        let find = |word: &str, from: usize| {
            (from..lines.len())
                .find(|index| lines[*index].1.trim_start().eq_ignore_ascii_case(word))
        };
        let start = find("start", 0)
            .ok_or_else(|| self.error_on_line(1, "there is no line \"start\" before the map"))?;
        let end = find("end", start).ok_or_else(|| {
            self.error_on_line(
                lines[start].0,
                "the map that starts here has no line \"end\"",
            )
        })?;
        for (number, line) in lines[..start].iter().chain(&lines[end..]) {
            if let Some((key, value)) = line.split_once('=') {
                let key = key.trim().to_ascii_lowercase();
                if key == "name" || key == "author" {
                    self.read_header(*number, &key, value.trim())?;
                }
            }
        }
        let rows = squared(&lines[start + 1..end]);
        let rows: Vec<Line> = rows
            .iter()
            .map(|(number, row)| (*number, row.as_str()))
            .collect();
        self.with_map(&rows, lines[end].0, |mark| match mark {
            '#' => '#',
            '@' => '>',
            _ => '.',
        })
    }
}

/// Where the trimmed rows differ in length, their indentation is floor, and so is what short ones lack.
fn squared(rows: &[Line]) -> Vec<(usize, String)> {
    let cells = |row: &str| row.chars().count();
    let trimmed = || rows.iter().map(|(_, row)| cells(row.trim_start()));
    let is_ragged = trimmed().min() != trimmed().max();
    let margins = rows
        .iter()
        .map(|(_, row)| cells(row) - cells(row.trim_start()));
    let margin = margins.min().unwrap_or(0);
    let longest = rows
        .iter()
        .map(|(_, row)| cells(row) - margin)
        .max()
        .unwrap_or(0);
    let square = |row: &str| match is_ragged {
        // One cell too wide is enough to be refused, and keeps a file of junk from filling memory.
        true => (row.chars().skip(margin).chain(std::iter::repeat(' ')))
            .take(longest.min(*SIDE.end() as usize + 1))
            .collect(),
        false => row.trim_start().into(),
    };
    rows.iter()
        .map(|(number, row)| (*number, square(row)))
        .collect()
}
