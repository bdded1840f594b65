//! Estimates the server's clock. All players take each step at the same time on that clock, so none
//! can run ahead of the others.

use std::collections::VecDeque;
use std::time::Duration;

/// Older readings are forgotten, because two clocks drift apart.
const READINGS_KEPT: usize = 16;

#[derive(Default)]
pub(super) struct ServerClock {
    readings: VecDeque<Reading>,
}

struct Reading {
    /// The server's time in a message, less our time when the message was read, in seconds.
    lead: f64,
    round_trip: Option<Duration>,
}

impl ServerClock {
    pub fn note(&mut self, clock_ms: u64, round_trip: Option<Duration>, now: Duration) {
        if self.readings.len() == READINGS_KEPT {
            self.readings.pop_front();
        }
        let lead = Duration::from_millis(clock_ms).as_secs_f64() - now.as_secs_f64();
        self.readings.push_back(Reading { lead, round_trip });
    }

    /// The server's time at our time `now`. The quickest message was delayed least, and it took
    /// about half of the quickest round trip.
    pub fn time_at(&self, now: Duration) -> Duration {
        let leads = self.readings.iter().map(|reading| reading.lead);
        let lead = leads.reduce(f64::max).unwrap_or_default();
        let round_trips = self
            .readings
            .iter()
            .filter_map(|reading| reading.round_trip);
        let one_way = round_trips.min().unwrap_or_default() / 2;
        Duration::try_from_secs_f64((now + one_way).as_secs_f64() + lead).unwrap_or_default()
    }
}
