//! Reading files that people write, and repeating their words safely in messages.

const QUOTE_CHARS: usize = 40;

/// A file holds something other than text, first on this line.
#[derive(Debug, PartialEq)]
pub struct NotText {
    pub line: usize,
}

impl NotText {
    pub const CAUSE: &str = "this is binary, or text that is not saved as UTF-8";
}

/// The trimmed lines of a file that are neither blank nor `;` comments, numbered from 1.
pub fn meaningful_lines(bytes: &[u8]) -> Result<Vec<(usize, &str)>, NotText> {
    Ok(filled_lines(bytes)?
        .filter(|(_, line)| !is_comment(line))
        .collect())
}

pub fn is_comment(line: &str) -> bool {
    line.starts_with(';')
}

/// The trimmed lines of a file that are not blank, numbered from 1.
pub fn filled_lines(bytes: &[u8]) -> Result<impl Iterator<Item = (usize, &str)>, NotText> {
    Ok(indented_lines(bytes)?.map(|(number, line)| (number, line.trim_start())))
}

/// As `filled_lines`, but each keeps its indentation.
pub fn indented_lines(bytes: &[u8]) -> Result<impl Iterator<Item = (usize, &str)>, NotText> {
    let not_text_after = |valid: &[u8]| NotText {
        line: 1 + valid.iter().filter(|byte| **byte == b'\n').count(),
    };
    let text =
        str::from_utf8(bytes).map_err(|error| not_text_after(&bytes[..error.valid_up_to()]))?;
    if let Some(at) = text.find(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(not_text_after(&bytes[..at]));
    }
    Ok(text
        .trim_start_matches('\u{feff}')
        .lines()
        .flat_map(|line| line.split('\r'))
        .zip(1..)
        .map(|(line, number)| (number, line.trim_end()))
        .filter(|(_, line)| !line.is_empty()))
}

/// The text, cut to at most `limit` characters.
pub fn shortened(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.into();
    }
    text.chars().take(limit - 1).chain(['…']).collect()
}

/// Someone else's text as a message may show it: short, quoted and free of control characters.
pub fn quoted(text: &str) -> String {
    format!("{:?}", shortened(text, QUOTE_CHARS))
}

/// `1 apple`, `2 apples`.
pub fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A lower-case name such as `speed-up` as the start of a sentence: `Speed up`.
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
