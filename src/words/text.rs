//! Small helpers for putting texts together.

use super::tr;
use crate::sim::rules::text::shortened;

const QUOTE_CHARS: usize = 40;
const SENTENCE_ENDS: [char; 4] = ['.', '!', '?', '…'];
/// These marks of Japanese and Chinese are so wide that no space follows them.
const WIDE_SENTENCE_ENDS: [char; 3] = ['。', '！', '？'];

/// Shows someone else's text safely in a message: short, in quotes and free of control characters.
pub fn quoted(text: &str) -> String {
    let escaped = format!("{:?}", shortened(text, QUOTE_CHARS));
    // `{:?}` adds English quotes, and each language has its own.
    tr!("quoted", text = &escaped[1..escaped.len() - 1])
}

/// A name and its value, such as `Theme: Meadow`.
pub fn labelled(label: &str, value: &str) -> String {
    tr!("labelled", label = label, value = value)
}

/// Gives digits such as `4.5` the decimal mark of the player's language.
pub fn decimal(digits: &str) -> String {
    match digits.split_once('.') {
        Some((whole, fraction)) => tr!("decimal", whole = whole, fraction = fraction),
        None => digits.to_owned(),
    }
}

/// Several things in a row, such as `a, b, c`.
pub fn listed(items: &[String]) -> String {
    let Some((first, rest)) = items.split_first() else {
        return String::new();
    };
    let mut list = first.clone();
    for item in rest {
        list = tr!("list", start = list, next = item);
    }
    list
}

/// Several sentences in a row.
pub fn paragraph(sentences: &[String]) -> String {
    let mut text = String::new();
    for sentence in sentences {
        if !text.is_empty() && !text.ends_with(WIDE_SENTENCE_ENDS) {
            text.push(' ');
        }
        text.push_str(sentence);
    }
    text
}

/// Gives a text a capital first letter, so that an error's cause can start a sentence.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()),
        None => String::new(),
    }
}

/// Adds a full stop, unless the text already ends a sentence.
pub fn sentence(text: &str) -> String {
    if text.ends_with(SENTENCE_ENDS) || text.ends_with(WIDE_SENTENCE_ENDS) {
        text.to_owned()
    } else {
        tr!("sentence", text = text)
    }
}
