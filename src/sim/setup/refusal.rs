//! Why an option, a level or a whole set-up cannot be played. `words/refusals.rs` and
//! `words/levels.rs` put these into English.

use crate::sim::game::modes::ModeRefusal;
use crate::sim::rules::options::Spec;
use crate::sim::rules::{Cell, Level, LevelSource};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RulesError {
    Option(#[from] OptionError),
    Level(#[from] LevelError),
    Impossible(Impossibility),
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum OptionError {
    /// No option has this name.
    Unknown(String),
    OutOfRange {
        option: &'static Spec,
        given: String,
    },
}

/// Each option is sound by itself, but no game can be made of them.
#[derive(Clone, Debug, PartialEq)]
pub enum Impossibility {
    /// No built-in level has this name.
    NoSuchLevel(String),
    SizeWithLevel,
    SnakeTooLong {
        length: u32,
        longest: usize,
    },
    /// Players and rivals come to this number, which is none or too many.
    SnakeCount(usize),
    /// The board has room for only `most` snakes.
    TooManySnakes {
        snakes: usize,
        most: usize,
    },
    /// More people than can share a screen would play at this one.
    TooManyPeople(usize),
    /// The board has no stretch of open floor on which a snake could come back.
    NoRoomToRespawn,
    /// The rule with this option cannot be mixed with `respawn`.
    NotWithRespawn(&'static Spec),
    /// The rule with this option works with one snake only.
    SoloOnly(&'static Spec),
    Mode(ModeRefusal),
}

/// A fault in a level, and where it is.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub struct LevelError {
    pub file: LevelSource,
    pub line: usize,
    pub cause: LevelFault,
    /// The cell of the map that the fault is about, which the editor marks.
    pub cell: Option<Cell>,
}

/// What can be wrong with a level file. Lines and columns are counted from 1.
#[derive(Clone, Debug, PartialEq)]
pub enum LevelFault {
    // These are about the file as a whole.
    NotALevel,
    TooLarge,
    NotText,

    // These are about the header.
    /// A line starts with another language's mark for a comment.
    WrongCommentMark {
        line: String,
        comment: String,
    },
    /// A line starts with a known key, but has no colon after it.
    MissingColon {
        line: String,
        corrected: String,
    },
    /// A line above the map is neither a key, a comment nor a row.
    StrayWords(String),
    UnknownKey(String),
    RepeatedKey {
        key: String,
        first_line: usize,
    },
    KeyBelowMap {
        map_line: usize,
    },
    SizeInHeader,
    LevelInHeader,
    SwitchWithoutValue(&'static Spec),
    Option(OptionError),

    // These are about the map.
    NoMap,
    /// An nSnake file lacks the line `start`.
    NoStartLine,
    /// An nSnake file lacks the line `end`.
    NoEndLine,
    WrongSize {
        width: i32,
        height: i32,
    },
    UnevenRow {
        cells: i32,
        first_line: usize,
        width: i32,
    },
    UnknownMark {
        mark: char,
        column: i32,
    },
    NoStart,
    /// The `start-order` line does not name different ones of the map's starts.
    StartOrder {
        starts: usize,
    },
    /// The portal with this number appears once.
    LonePortal(u8),
    /// The portal with this number appears more than twice.
    ThirdPortal(u8),

    // These only show once the player's options are known too.
    PortalsTouch {
        column: i32,
    },
    TooFewStarts {
        starts: usize,
        snakes: usize,
    },
    NoLoop,
    /// An apple of a puzzle cannot be reached.
    AppleSealedOff {
        column: i32,
    },
    /// An apple cannot be reached, or a snake could not come back from it.
    AppleOffLoops {
        column: i32,
    },
    Impossible(Impossibility),
}

impl LevelError {
    pub(super) fn on_line(level: &Level, line: usize, cause: LevelFault) -> Self {
        Self {
            file: level.origin.source.clone(),
            line,
            cause,
            cell: None,
        }
    }

    pub(super) fn on_row(level: &Level, row: i32, cause: LevelFault) -> Self {
        Self::on_line(level, level.origin.row_lines[row as usize], cause)
    }

    /// A fault of the whole map is reported on its first row.
    pub(super) fn on_map(level: &Level, cause: LevelFault) -> Self {
        Self::on_row(level, 0, cause)
    }

    pub(super) fn on_cell(level: &Level, cell: Cell, cause: LevelFault) -> Self {
        Self {
            cell: Some(cell),
            ..Self::on_row(level, cell.y, cause)
        }
    }
}
