//! The medals of the daily challenge.

use crate::sim::setup::daily::Medal;

impl Medal {
    pub fn name(self) -> &'static str {
        match self {
            Self::Bronze => "Bronze",
            Self::Silver => "Silver",
            Self::Gold => "Gold",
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
