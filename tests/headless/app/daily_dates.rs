//! The daily challenge, its medals and the streak follow the player's own date.

use std::cell::Cell;

use bevy::prelude::KeyCode::*;
use snake::internal::environment::Environment;
use snake::internal::play::daily::{PlayDaily, streak};
use snake::internal::rules::Rules;
use snake::internal::setup::daily::{DAY_MS, medal_scores, setup};
use snake::internal::store::Records;
use snake::internal::words::time::date;

use super::exports::add_run;
use super::rig::{NOW_MS, Rig};

const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;
/// This day is 2026-03-09.
const MONDAY: u64 = NOW_MS / DAY_MS;

thread_local! {
    /// How many minutes the clocks of this test's player are ahead of UTC.
    static OFFSET: Cell<i32> = const { Cell::new(0) };
}

/// Every whole hour from UTC-12 to UTC+14, and Newfoundland, India and Nepal.
fn time_zones() -> impl Iterator<Item = i32> {
    (-12..=14).map(|hours| 60 * hours).chain([-210, 330, 345])
}

/// Sets the player's own clock to a time of a day, and returns that moment.
fn set_clock(rig: &mut Rig, offset: i32, day: u64, time_ms: u64) -> u64 {
    OFFSET.set(offset);
    let ahead_ms = i64::from(offset) * MINUTE_MS as i64;
    let now_ms = (day * DAY_MS + time_ms).strict_sub_signed(ahead_ms);
    let mut environment = rig.world().resource_mut::<Environment>();
    environment.utc_offset = |_| OFFSET.get();
    environment.frozen_clock_ms = Some(now_ms);
    rig.frame(0);
    now_ms
}

/// Plays a step of the daily on offer, checks that it is this day's, and returns to the title.
#[track_caller]
fn play_daily(rig: &mut Rig, day: u64) -> &mut Rig {
    rig.world().trigger(PlayDaily);
    rig.world().flush();
    rig.frame(0).lacks("A new challenge");
    assert_eq!(rig.get::<Rules>().setup, setup(day), "at {}", OFFSET.get());
    rig.key(Enter).steps(1).key(Escape).choose(&["Main menu"])
}

/// Files a run as the releases did that went by UTC's date.
fn add_old_run(rig: &mut Rig, score: u32, at_ms: u64) {
    let mut records = rig.world().resource_mut::<Records>();
    add_run(
        &mut records,
        &format!("daily {}", date(at_ms)),
        score,
        at_ms,
    );
}

fn days_in_a_row(rig: &Rig) -> u32 {
    streak(rig.get(), rig.get())
}

#[test]
fn a_game_on_each_of_the_players_days_is_a_streak_in_every_time_zone() {
    let mut rig = Rig::title();
    for (week, offset) in (0..).zip(time_zones()) {
        let monday = MONDAY + 7 * week;
        // These two games are as far apart as those of two days in a row can be.
        for (day, time_ms) in [(monday, 0), (monday + 1, DAY_MS - 1)] {
            set_clock(&mut rig, offset, day, time_ms);
            play_daily(&mut rig, day);
        }
        set_clock(&mut rig, offset, monday + 2, DAY_MS - 1);
        rig.says_of("Daily", "Daily streak: 2 days");
        set_clock(&mut rig, offset, monday + 3, 0);
        assert_eq!(rig.name_of(rig.control("Daily")), "Daily: New");
    }
}

#[test]
fn a_change_of_the_clocks_or_a_journey_neither_repeats_nor_loses_a_day() {
    for (before, after) in [(-480, -420), (-420, -480), (600, 660), (780, -600)] {
        let mut rig = Rig::title();
        set_clock(&mut rig, before, MONDAY, DAY_MS - MINUTE_MS);
        play_daily(&mut rig, MONDAY);
        set_clock(&mut rig, after, MONDAY, DAY_MS - MINUTE_MS);
        play_daily(&mut rig, MONDAY).says_of("Daily", "Daily streak: 1 day");
        set_clock(&mut rig, after, MONDAY + 1, 0);
        play_daily(&mut rig, MONDAY + 1).says_of("Daily", "Daily streak: 2 days");
    }
}

#[test]
fn a_streak_that_went_by_utc_goes_on_by_the_players_own_date() {
    let mut rig = Rig::title();
    for (week, offset) in (0..).zip(time_zones()) {
        let monday = MONDAY + 7 * week;
        for day in monday - 2..=monday {
            add_old_run(&mut rig, 1, day * DAY_MS);
        }
        // By UTC's date, this streak stood for the whole of Monday and Tuesday.
        let mut last_day = 0;
        for hour in 0..48 {
            let local_ms = (monday * DAY_MS + hour * HOUR_MS)
                .strict_add_signed(i64::from(offset) * MINUTE_MS as i64);
            last_day = local_ms / DAY_MS;
            set_clock(&mut rig, offset, last_day, local_ms % DAY_MS);
            assert_eq!(days_in_a_row(&rig), 3, "at {offset}, hour {hour}");
        }
        play_daily(&mut rig, last_day).says_of("Daily", "Daily streak: 4 days");
        // A day that is really missed still ends it.
        set_clock(&mut rig, offset, last_day + 2, 0);
        assert_eq!(days_in_a_row(&rig), 0, "at {offset}");
    }
}

#[test]
fn a_day_that_was_missed_by_utc_stays_missed() {
    let mut rig = Rig::title();
    add_old_run(&mut rig, 1, (MONDAY - 2) * DAY_MS);
    add_old_run(&mut rig, 1, MONDAY * DAY_MS);
    set_clock(&mut rig, 600, MONDAY, 12 * HOUR_MS);
    assert_eq!(days_in_a_row(&rig), 1);
}

#[test]
fn what_is_left_open_overnight_follows_the_day() {
    let mut rig = Rig::title();
    for (week, offset) in (0..).zip([-720, -420, 0, 345, 840]) {
        let monday = MONDAY + 7 * week;
        let (_, bronze) = medal_scores(monday)[0];
        let key = format!("daily {}", date(monday * DAY_MS));
        let evening_ms = set_clock(&mut rig, offset, monday, DAY_MS - 1);
        play_daily(&mut rig, monday);
        let mut records = rig.world().resource_mut::<Records>();
        add_run(&mut records, &key, bronze, evening_ms - 1);
        rig.choose(&["Scores", "Back"])
            .says_of("Daily", "Daily: Bronze today");
        set_clock(&mut rig, offset, monday + 1, 0);
        rig.shows_just("New").says_of(
            "Daily",
            "New · 1 medal in the last week · Daily streak: 1 day",
        );

        rig.choose(&["Scores"]).shows("Streak: 1 day");
        set_clock(&mut rig, offset, monday + 2, 0);
        rig.lacks("Streak: 1 day");

        rig.choose(&["Back", "Daily"]).lacks("A new");
        set_clock(&mut rig, offset, monday + 3, 0);
        rig.prompts("A new challenge is out");
        rig.key(Escape).choose(&["Main menu"]);
    }
}
