//! Gives each member of a room a name that is safe to show and unlike the others'.

use crate::net::protocol::NAME_CHARS;

/// The name that was asked for, with a number after it if `taken` already has it. In place of a
/// blank name, `default_name` is numbered from 1.
pub(super) fn distinct_name(asked: &str, default_name: &str, taken: &[&str]) -> String {
    let is_free = |name: &str| taken.iter().all(|other| looks(other) != looks(name));
    let name = one_line(asked);
    let (stem, mut number) = if looks(&name).is_empty() {
        (one_line(default_name), 1)
    } else if is_free(&name) {
        return name;
    } else {
        (name, 2)
    };
    loop {
        let suffix = format!(" {number}");
        let start: String = stem.chars().take(NAME_CHARS - suffix.len()).collect();
        let numbered = (start + &suffix).trim().to_owned();
        if is_free(&numbered) {
            return numbered;
        }
        number += 1;
    }
}

/// One short line of text, without the characters that would change the direction of other text.
fn one_line(name: &str) -> String {
    let steers_text = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let letters = name.trim().chars().filter(|letter| !steers_text(*letter));
    letters.take(NAME_CHARS).collect()
}

/// What a reader can tell a name by: not its case, its spaces or its characters of no width.
fn looks(name: &str) -> String {
    let is_unseen = |letter: char| {
        letter.is_whitespace()
            || matches!(letter, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
    };
    name.to_lowercase().replace(is_unseen, "")
}
