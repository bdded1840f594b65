//! Whether a round is over, and whether it counts.

use std::time::Duration;

use super::ServerRound;
use crate::net::protocol::{MOST_STEPS, RoundEnd, VoidCause};

/// Once one player has seen the end, the others who are present have this long to see it too.
const TIME_TO_FINISH: Duration = Duration::from_secs(8);
/// A round in which no step closes for this long is void.
const LONGEST_STALL: Duration = Duration::from_secs(20);

impl ServerRound {
    pub(super) fn judge(&self, now: Duration) -> Option<Result<RoundEnd, VoidCause>> {
        if self.is_unplayable {
            return Some(Err(VoidCause::UnplayableRules));
        }
        if self.games_differ {
            return Some(Err(VoidCause::GamesDiffer));
        }
        if let Some((end, seen_at)) = &self.first_end {
            if self.have_enough_finished() {
                return Some(Ok(end.clone()));
            }
            if now > *seen_at + TIME_TO_FINISH {
                return Some(Err(VoidCause::GamesDiffer));
            }
        }
        let is_stalled = now > self.last_closed_at + LONGEST_STALL;
        let are_all_away = self.seats.iter().all(|seat| seat.away_since.is_some());
        let are_all_out = !self.start.is_arena && self.seats.iter().all(|seat| seat.has_given_up);
        if are_all_away && (are_all_out || is_stalled) {
            Some(Err(VoidCause::AllLeft))
        } else if self.closed >= MOST_STEPS {
            Some(Err(VoidCause::TooLong))
        } else if is_stalled {
            Some(Err(VoidCause::Stalled))
        } else {
            None
        }
    }

    /// A match waits for all who are here. The arena waits for half of them, so that a class does
    /// not wait for one who is catching up. Such a client compares the end with its own later.
    fn have_enough_finished(&self) -> bool {
        let mut finished = 0;
        let mut awaited = 0;
        for seat in &self.seats {
            if seat.has_finished {
                finished += 1;
            } else if seat.away_since.is_none() {
                awaited += 1;
            }
        }
        awaited == 0 || (self.start.is_arena && finished >= awaited)
    }
}
