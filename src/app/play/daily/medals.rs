//! The medals and the streak that the daily challenges' tables add up to.

use crate::app::store::Records;
use crate::sim::setup::daily::{DAY_MS, Medal, medal_for};
use crate::words::time::iso_date;

/// What the key of each day's table begins with.
pub const DAILY_KEY: &str = "daily ";
/// Medals are counted for this many days back.
const COUNTED_DAYS: u64 = 3660;

/// A day's date as it is stored, which is the same in every language.
pub(super) fn stored_date(day: u64) -> String {
    iso_date(day * DAY_MS)
}

pub fn table_key(day: u64) -> String {
    format!("{DAILY_KEY}{}", stored_date(day))
}

/// On how many days in a row the challenge has been played. Today's may be yet to come.
pub fn streak(records: &Records, now_ms: u64) -> u32 {
    let is_played = |day: &u64| records.tables.contains_key(&table_key(*day));
    let today = now_ms / DAY_MS;
    let days_before = (0..today).rev().take_while(is_played).count() as u32;
    days_before + u32::from(is_played(&today))
}

/// The medal for the best run of a day.
pub fn medal_of_day(records: &Records, day: u64) -> Option<Medal> {
    let best = records.best_but(&table_key(day), None)?;
    medal_for(day, best.score)
}

/// One medal for each day that has earned one.
pub fn medals_won(records: &Records, now_ms: u64) -> Vec<Medal> {
    let first_daily = records.tables.range(DAILY_KEY.to_owned()..).next();
    let Some((first_key, _)) = first_daily else {
        return Vec::new();
    };
    let tomorrow = now_ms / DAY_MS + 1;
    let mut medals = Vec::new();
    for day in (tomorrow.saturating_sub(COUNTED_DAYS)..=tomorrow).rev() {
        // Keys sort as their dates do.
        if table_key(day) < *first_key {
            break;
        }
        medals.extend(medal_of_day(records, day));
    }
    medals
}
