//! What is said about the medals of a daily challenge.

use crate::sim::setup::daily::Medal;
use crate::words::tr;

/// The score that a medal takes, for the start card.
pub(super) fn medal_on_offer(medal: Medal, score: u32) -> String {
    match medal {
        Medal::Bronze => tr!("daily-bronze-at", score = score),
        Medal::Silver => tr!("daily-silver-at", score = score),
        Medal::Gold => tr!("daily-gold-at", score = score),
    }
}

pub(super) fn medal_won(medal: Medal) -> String {
    match medal {
        Medal::Bronze => tr!("daily-bronze-won"),
        Medal::Silver => tr!("daily-silver-won"),
        Medal::Gold => tr!("daily-gold-won"),
    }
}

/// The score that a medal takes, for the result of a run that fell short of it.
pub(super) fn medal_missed(medal: Medal, score: u32) -> String {
    match medal {
        Medal::Bronze => tr!("daily-bronze-takes", count = score),
        Medal::Silver => tr!("daily-silver-takes", count = score),
        Medal::Gold => tr!("daily-gold-takes", count = score),
    }
}
