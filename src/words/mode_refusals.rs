//! Why a mode cannot be played on a board.

use std::fmt;

use crate::sim::game::modes::ModeRefusal;

impl fmt::Display for ModeRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::MapNotSymmetric => {
                "mirror needs a map that is the same when it is turned half round"
            }
            Self::NoRoomForTwin => {
                "mirror needs the cell opposite the start to be empty, for the twin"
            }
        })
    }
}
