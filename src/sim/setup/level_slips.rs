//! Tells a level from other files, and a slip in its header from a row of its map.

use super::{LevelFault, vocabulary};
use crate::sim::rules::level::START_ORDER;
use crate::sim::rules::options::Kind;
use crate::sim::rules::text::{is_binary, opening_text};

/// This much of a file is enough to get past any comments.
const OPENING_BYTES: usize = 1 << 16;
/// A word processor's Rich Text starts like this.
const RICH_TEXT_OPENING: &[u8] = br"{\rtf";
/// Other languages start a comment with these.
const FOREIGN_COMMENT_MARKS: [char; 3] = ['#', '/', '-'];

/// Whether a file is meant to be a level, sound or not.
pub fn is_meant_as_level(file: &str, bytes: &[u8]) -> bool {
    // Without its zeros UTF-16 looks like a level, so its author is told about the encoding.
    let text = opening_text(bytes, OPENING_BYTES).replace('\0', "");
    if text.contains(is_binary) || bytes.starts_with(RICH_TEXT_OPENING) {
        return false;
    }
    let mut lines = text.split(['\n', '\r']).map(str::trim);
    is_nsnake(file) || lines.any(|line| is_row(line) || is_header_line(line))
}

pub(super) fn is_nsnake(file: &str) -> bool {
    file.to_ascii_lowercase().ends_with(".nsnake")
}

/// A line looks like a row of a map if at least half of it is floor and wall.
fn is_row(line: &str) -> bool {
    let floor_and_walls = line.matches(['.', '#']).count();
    !line.is_empty() && 2 * floor_and_walls >= line.chars().count()
}

fn is_header_line(line: &str) -> bool {
    match line.split_once(':') {
        Some((key, _)) => example_value(key.trim()).is_some(),
        None => false,
    }
}

/// A value to show after a key in advice, or `None` if no header has that key.
fn example_value(key: &str) -> Option<&'static str> {
    let own_keys = ["name", "author", START_ORDER];
    if own_keys.iter().any(|own| key.eq_ignore_ascii_case(own)) {
        return Some("…");
    }
    match vocabulary::named(key)?.kind {
        Kind::Switch => Some("yes"),
        _ => Some("…"),
    }
}

/// Says what is wrong with a line above the map, if it is neither a row nor `key: value`.
pub(super) fn slip_in(line: &str) -> Option<LevelFault> {
    if let Some(comment) = foreign_comment(line) {
        return Some(LevelFault::WrongCommentMark {
            line: line.to_owned(),
            comment: comment.to_owned(),
        });
    }
    let key_end = line.find([' ', '\t', '=', ':']).unwrap_or(line.len());
    let (key, rest) = line.split_at(key_end);
    let value = rest.trim_start_matches([' ', '\t', '=']);
    if value.starts_with(':') {
        return None;
    }
    if let Some(example) = example_value(key) {
        let value = if value.is_empty() { example } else { value };
        return Some(LevelFault::MissingColon {
            line: line.to_owned(),
            corrected: format!("{key}: {value}"),
        });
    }
    if line.starts_with(char::is_alphabetic) && is_prose(key) && !line.contains(':') {
        return Some(LevelFault::StrayWords(line.to_owned()));
    }
    None
}

/// The words of a line such as `# my level`. A row of walls starts with `#` too, but has no words.
fn foreign_comment(line: &str) -> Option<&str> {
    if !line.starts_with(FOREIGN_COMMENT_MARKS) {
        return None;
    }
    let words = line.trim_matches(|mark| mark == ' ' || FOREIGN_COMMENT_MARKS.contains(&mark));
    let is_comment = is_prose(words.trim_end_matches('.')) && !words.contains('#');
    is_comment.then_some(words)
}

/// A row can have a letter, the start `v`, but then it has floor too.
fn is_prose(text: &str) -> bool {
    !text.contains('.') && text.matches(char::is_alphabetic).count() >= 2
}
