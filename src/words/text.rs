//! Small helpers for writing English.

pub use crate::sim::rules::text::{capitalised, counted, quoted, titled};

pub fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…']) {
        ""
    } else {
        "."
    };
    format!("{text}{stop}")
}
