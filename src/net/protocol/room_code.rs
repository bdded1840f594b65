//! The code that names a room.

use std::ops::RangeInclusive;

pub const CODE_CHARS: RangeInclusive<usize> = 4..=32;

/// The text has too few or too many characters, or some that are no letters or digits.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BadCode;

/// The code in upper case, without the spaces and hyphens that people put between its letters.
pub fn room_code(text: &str) -> Result<String, BadCode> {
    let code = text.replace([' ', '-'], "").to_ascii_uppercase();
    let is_plain = code.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if is_plain && CODE_CHARS.contains(&code.len()) {
        Ok(code)
    } else {
        Err(BadCode)
    }
}
