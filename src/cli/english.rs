//! Helps to write the command line's own messages, which are always in English.

/// Puts a number before a noun whose plural ends in a plain `s`: `1 snake`, `2 snakes`.
pub(super) fn counted(count: u32, noun: &str) -> String {
    if count == 1 {
        format!("1 {noun}")
    } else {
        format!("{count} {noun}s")
    }
}
