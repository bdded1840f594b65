//! Small helpers for writing English.

use crate::sim::rules::text::shortened;

const QUOTE_CHARS: usize = 40;

/// Shows someone else's text safely in a message: short, in quotes and free of control characters.
pub fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text, QUOTE_CHARS))
}

/// Puts a number before a noun whose plural ends in a plain `s`: `1 apple`, `2 apples`.
pub fn counted(count: u32, noun: &str) -> String {
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {noun}s")
    }
}

/// Turns a name such as `speed-up` into a title: `Speed up`.
pub fn titled(name: &str) -> String {
    capitalised(&name.replace('-', " "))
}

pub fn capitalised(words: &str) -> String {
    let mut words = words.to_owned();
    if let Some(first) = words.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    words
}

/// Adds a full stop, unless the text already ends a sentence.
pub fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '?', '…']) {
        text.to_owned()
    } else {
        format!("{text}.")
    }
}
