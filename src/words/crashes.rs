//! What a snake has crashed into.

use std::fmt;

use crate::sim::game::SolidKind;

/// These words follow "hit".
impl fmt::Display for SolidKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Wall => "a wall",
            Self::Lock => "a lock",
            Self::Box => "a box",
            Self::Mine => "a mine",
            Self::Statue => "a statue",
            Self::Shield => "a shield",
        })
    }
}
