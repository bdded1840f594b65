//! Times and dates as menus write them.

use ::time::OffsetDateTime;

use super::tr;

/// Writes a length of time as `1:05`, or as `1:01:05` from an hour on.
pub fn clock_time(ms: u64) -> String {
    let all_seconds = ms / 1000;
    let hours = all_seconds / 3600;
    let minutes = all_seconds / 60 % 60;
    let seconds = all_seconds % 60;
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// Writes a length of time with its hundredths of a second, as `1:05.32`.
pub fn exact_time(ms: u64) -> String {
    with_hundredths(clock_time(ms), ms / 10 % 100)
}

fn with_hundredths(whole: String, hundredths: u64) -> String {
    tr!(
        "decimal",
        whole = whole,
        fraction = format!("{hundredths:02}")
    )
}

/// Writes how long a run took, with hundredths only if they matter.
pub fn run_time(ms: u64, has_hundredths: bool) -> String {
    if has_hundredths {
        exact_time(ms)
    } else {
        clock_time(ms)
    }
}

/// Writes by how many seconds a time is longer than another, as `+1.20` or `-0.05`.
pub fn time_gap(ms: u64, other_ms: u64) -> String {
    let hundredths = ms / 10;
    let other_hundredths = other_ms / 10;
    let sign = if hundredths < other_hundredths {
        '-'
    } else {
        '+'
    };
    let gap = hundredths.abs_diff(other_hundredths);
    with_hundredths(format!("{sign}{}", gap / 100), gap % 100)
}

/// Writes the date of a moment, given in milliseconds since 1970, as the player's language does.
pub fn date(ms: u64) -> String {
    let Ok(moment) = OffsetDateTime::from_unix_timestamp((ms / 1000) as i64) else {
        return "?".to_owned();
    };
    let month = u8::from(moment.month());
    tr!(
        "date",
        year = moment.year(),
        month = format!("{month:02}"),
        day = format!("{:02}", moment.day()),
    )
}

/// Writes that date as `2026-03-09` in every language, for the names of files.
pub fn iso_date(ms: u64) -> String {
    match OffsetDateTime::from_unix_timestamp((ms / 1000) as i64) {
        Ok(moment) => moment.date().to_string(),
        Err(_) => "?".to_owned(),
    }
}
