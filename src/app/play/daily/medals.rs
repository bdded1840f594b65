//! The medals and the streak that the daily challenges' tables add up to.

use bevy::prelude::*;

use crate::app::environment::Environment;
use crate::app::store::{Records, TableId};
use crate::sim::setup::daily::{DAY_MS, Medal, medal_for, setup};
use crate::words::names::DAILY_LABEL;
use crate::words::time::iso_date;

/// What the key of each day's table begins with.
pub const DAILY_KEY: &str = "daily ";
/// Medals are counted for this many days back.
const COUNTED_DAYS: u64 = 3660;

/// Beside an `Attempt` at the challenge of this day, which is counted from 1970-01-01.
#[derive(Component)]
pub(super) struct Daily(pub u64);

/// A day's date as it is stored, which is the same in every language.
fn stored_date(day: u64) -> String {
    iso_date(day * DAY_MS)
}

pub fn table_key(day: u64) -> String {
    format!("{DAILY_KEY}{}", stored_date(day))
}

/// The table that a day's runs are filed in.
pub(super) fn table_of_day(day: u64) -> TableId {
    let mut options = Vec::new();
    for (name, value) in setup(day).options.iter() {
        options.push(format!("{name}={value}"));
    }
    TableId {
        key: table_key(day),
        // A label is stored, so it is in English.
        label: format!("{DAILY_LABEL}{}", stored_date(day)),
        options: Some(options.join("&")),
    }
}

pub fn is_played(records: &Records, day: u64) -> bool {
    records.tables.contains_key(&table_key(day))
}

/// On how many days in a row the challenge has been played.
pub fn streak(records: &Records, environment: &Environment) -> u32 {
    let today = environment.today();
    let is_east_of_utc = (environment.utc_offset)(environment.now_ms()) > 0;
    let mut count = 0;
    // Today's challenge may be yet to come. Tomorrow's may have been played in another time zone.
    for day in (1..=today + 1).rev() {
        if is_played(records, day) {
            count += 1;
        } else if day < today && !(is_east_of_utc && follows_last_utc_day(records, day)) {
            break;
        }
    }
    count
}

/// Earlier releases went by UTC's date, which lags behind the player's own in the east. One date
/// can therefore lie between the last of their tables and the next, although no day was missed.
fn follows_last_utc_day(records: &Records, day: u64) -> bool {
    was_filed_by_utc(records, day - 1) && !was_filed_by_utc(records, day + 1)
}

/// Those releases left the seed out of a table's options.
fn was_filed_by_utc(records: &Records, day: u64) -> bool {
    let Some(table) = records.tables.get(&table_key(day)) else {
        return false;
    };
    let options = table.options.as_deref().unwrap_or_default();
    !options.contains("seed=")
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
