//! The medals of the daily challenge.

use super::tr;
use crate::sim::setup::daily::Medal;

impl Medal {
    pub fn name(self) -> String {
        match self {
            Self::Bronze => tr!("medal-bronze"),
            Self::Silver => tr!("medal-silver"),
            Self::Gold => tr!("medal-gold"),
        }
    }

    /// The name of its drawing.
    pub fn picture(self) -> &'static str {
        match self {
            Self::Bronze => "medal-bronze",
            Self::Silver => "medal-silver",
            Self::Gold => "medal-gold",
        }
    }

    pub fn emoji(self) -> &'static str {
        match self {
            Self::Bronze => "🥉",
            Self::Silver => "🥈",
            Self::Gold => "🥇",
        }
    }
}
