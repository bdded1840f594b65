//! Times and dates as menus write them.

use time::OffsetDateTime;

/// `1:05`, or `1:01:05`.
pub fn clock_time(ms: u64) -> String {
    let seconds = ms / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// The UTC date of a moment in milliseconds since 1970, as `2026-03-09`.
pub fn date(ms: u64) -> String {
    OffsetDateTime::from_unix_timestamp((ms / 1000) as i64)
        .map_or("?".into(), |moment| moment.date().to_string())
}

pub fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '!', '?', '…']) {
        ""
    } else {
        "."
    };
    format!("{text}{stop}")
}
