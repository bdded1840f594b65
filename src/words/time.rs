//! Times and dates as menus write them.

use ::time::OffsetDateTime;

/// `1:05`, or `1:01:05`.
pub fn clock_time(ms: u64) -> String {
    let seconds = ms / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `1:05.32`.
pub fn exact_time(ms: u64) -> String {
    format!("{}.{:02}", clock_time(ms), ms / 10 % 100)
}

/// By how much a time is longer than another, as in `+1.20` or `-0.05`.
pub fn time_gap(ms: u64, other_ms: u64) -> String {
    let gap = (ms / 10).abs_diff(other_ms / 10);
    format!(
        "{}{}.{:02}",
        if ms / 10 < other_ms / 10 { '-' } else { '+' },
        gap / 100,
        gap % 100
    )
}

/// The date of a moment in milliseconds since 1970, as `2026-03-09`.
pub fn date(ms: u64) -> String {
    OffsetDateTime::from_unix_timestamp((ms / 1000) as i64)
        .map_or("?".into(), |moment| moment.date().to_string())
}
