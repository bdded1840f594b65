//! Times, dates and names as the screens write them.

use time::OffsetDateTime;

use crate::rules::{Rules, Steerer, daily};
use crate::settings::Keys;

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

/// The date of a day, counted from 1970-01-01.
pub fn date_of_day(day: u64) -> String {
    date(day * daily::DAY_MS)
}

pub fn snake_name(rules: &Rules, index: usize) -> String {
    let steerer = rules.steerers[index];
    let count = |steerers: &[Steerer]| steerers.iter().filter(|other| **other == steerer).count();
    match (
        steerer,
        count(&rules.steerers),
        count(&rules.steerers[..=index]),
    ) {
        (Steerer::Autopilot, ..) => "Autopilot".into(),
        (Steerer::Person, 1, _) => "You".into(),
        (Steerer::Person, _, number) => format!("Player {number}"),
        (Steerer::Rival(_), 1, _) => "Rival".into(),
        (Steerer::Rival(_), _, number) => format!("Rival {number}"),
    }
}

pub fn steering_keys(keys: &Keys) -> String {
    format!(
        "{}, {} or {}",
        keys.set_label(0),
        keys.set_label(1),
        keys.set_label(2)
    )
}
