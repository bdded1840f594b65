//! Tells a level from other files, and a slip in its header from a row of its map.

use super::vocabulary;
use crate::sim::rules::Level;
use crate::sim::rules::options::Kind;
use crate::sim::rules::text::quoted;

/// Enough to get past any comments.
const OPENING_BYTES: usize = 1 << 16;

impl Level {
    /// Whether a file is meant to be a level, sound or not.
    pub fn is_meant(file: &str, bytes: &[u8]) -> bool {
        // Without its zeros, UTF-16 gets as far as being told about its encoding.
        let text =
            String::from_utf8_lossy(&bytes[..bytes.len().min(OPENING_BYTES)]).replace('\0', "");
        let is_binary = text.contains(|mark: char| mark.is_control() && !mark.is_whitespace());
        let is_part = |line: &str| {
            is_row(line)
                || line
                    .split_once(':')
                    .is_some_and(|(key, _)| example(key.trim()).is_some())
        };
        let has_parts = is_nsnake(file) || text.split(['\n', '\r']).map(str::trim).any(is_part);
        has_parts && !is_binary && !bytes.starts_with(br"{\rtf")
    }
}

pub(super) fn is_nsnake(file: &str) -> bool {
    file.to_ascii_lowercase().ends_with(".nsnake")
}

/// Whether at least half of it is floor and wall.
fn is_row(line: &str) -> bool {
    !line.is_empty() && 2 * line.matches(['.', '#']).count() >= line.chars().count()
}

/// A value that the key of a header could have.
fn example(key: &str) -> Option<&'static str> {
    let spec = vocabulary::all().find(|spec| spec.name.eq_ignore_ascii_case(key));
    let is_words = ["name", "author"]
        .iter()
        .any(|words| words.eq_ignore_ascii_case(key));
    spec.map(|spec| {
        if let Kind::Switch = spec.kind {
            "yes"
        } else {
            "…"
        }
    })
    .or(is_words.then_some("…"))
}

/// What is wrong with a line above the map, if it is neither a row nor `key: value`.
pub(super) fn slip(line: &str) -> Option<String> {
    let should_be = |right: String| {
        Some(format!(
            "{} should look like {}",
            quoted(line),
            quoted(&right)
        ))
    };
    let words = line.trim_matches(['#', '/', '-', ' ']);
    let is_prose =
        |text: &str| !text.contains('.') && text.matches(char::is_alphabetic).count() >= 2;
    if line.starts_with(['#', '/', '-'])
        && is_prose(words.trim_end_matches('.'))
        && !words.contains('#')
    {
        return should_be(format!("; {words}"))
            .map(|advice| format!("a comment starts with a semicolon: {advice}"));
    }
    let (key, rest) = line.split_at(line.find([' ', '\t', '=', ':']).unwrap_or(line.len()));
    match (example(key), rest.trim_start_matches([' ', '\t', '='])) {
        (_, value) if value.starts_with(':') => None,
        (Some(example), "") => should_be(format!("{key}: {example}")),
        (Some(_), value) => should_be(format!("{key}: {value}")),
        (None, _)
            if line.starts_with(char::is_alphabetic) && is_prose(key) && !line.contains(':') =>
        {
            Some(format!(
                "{} is no row of the map, no \"key: value\" and no \"; comment\"",
                quoted(line)
            ))
        }
        (None, _) => None,
    }
}
