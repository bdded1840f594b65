//! Why a mode cannot be played on a board.

use std::fmt;

use super::tr;
use crate::sim::game::modes::ModeRefusal;

impl fmt::Display for ModeRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::MapNotSymmetric => tr!("refusal-mirror-map"),
            Self::NoRoomForTwin => tr!("refusal-mirror-twin"),
        })
    }
}
