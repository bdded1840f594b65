//! What is wrong or odd about a level, and the names that levels are listed under.

use std::fmt::{self, Display, Formatter};

use super::refusals::range;
use super::text::{counted, quoted};
use crate::sim::rules::LevelSource;
use crate::sim::rules::level::START_ORDER;
use crate::sim::rules::options::{MAX_SNAKES, SIZE};
use crate::sim::setup::catalogue::Campaign;
use crate::sim::setup::{LevelError, LevelFault, LevelWarning};

/// The name of a level that was pasted as a share code.
pub const SHARED_LEVEL: &str = "Shared level";
pub(super) const NOT_TEXT: &str = "this is binary, or text that is not saved as UTF-8";

impl Display for Campaign {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Mazes => "Mazes",
            Self::Modes => "Modes",
        })
    }
}

impl Display for LevelError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let file = match &self.file {
            LevelSource::File(file) => file,
            LevelSource::Replay => "its level",
            LevelSource::Link => "The link's level",
            LevelSource::Room => "The room's level",
            LevelSource::Editor => "Level",
        };
        write!(f, "{file}, line {}: {}", self.line, self.cause)
    }
}

impl Display for LevelFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words: String = match self {
            Self::NotALevel => {
                "this is not a Snake level, which is plain text with a map of . and #".into()
            }
            Self::TooLarge => "the file is too large: a level may have 1 MiB".into(),
            Self::NotText => NOT_TEXT.into(),

            Self::WrongCommentMark { line, comment } => format!(
                "a comment starts with a semicolon: {} should look like {}",
                quoted(line),
                quoted(&format!("; {comment}"))
            ),
            Self::MissingColon { line, corrected } => {
                format!("{} should look like {}", quoted(line), quoted(corrected))
            }
            Self::StrayWords(line) => format!(
                "{} is no row of the map, no \"key: value\" and no \"; comment\"",
                quoted(line)
            ),
            Self::UnknownKey(key) => format!("unknown key {}", quoted(key)),
            Self::RepeatedKey { key, first_line } => {
                format!("{key} is already given on line {first_line}")
            }
            Self::KeyBelowMap { map_line } => {
                format!(
                    "\"key: value\" lines belong above the map, which starts on line {map_line}"
                )
            }
            Self::SizeInHeader => "size cannot be given: the map is the whole board".into(),
            Self::LevelInHeader => "a level cannot name another level".into(),
            Self::SwitchWithoutValue(option) => format!("{} must be yes or no", option.name),
            Self::Option(error) => error.to_string(),

            Self::NoMap => "there is no map".into(),
            Self::NoStartLine => "there is no line \"start\" before the map".into(),
            Self::NoEndLine => "the map that starts here has no line \"end\"".into(),
            Self::WrongSize { width, height } => {
                format!("the map is {width}x{height}; it must be {}", range(&SIZE))
            }
            Self::UnevenRow {
                cells,
                first_line,
                width,
            } => {
                format!("this row has {cells} cells, but line {first_line} has {width}")
            }
            Self::UnknownMark { mark, column } => {
                format!("unknown character {mark:?} in column {column} of the map")
            }
            Self::NoStart => "the map has no start (> < ^ v, or @ in a .nsnake file)".into(),
            Self::StartOrder { starts } => format!(
                "{START_ORDER} must be up to {MAX_SNAKES} different numbers from 1 to {starts}"
            ),
            Self::LonePortal(number) => format!("portal {number} has no twin"),
            Self::ThirdPortal(number) => format!("portal {number} appears more than twice"),

            Self::PortalsTouch { column } => {
                format!("the portal in column {column} touches another portal")
            }
            Self::TooFewStarts { starts, snakes } => {
                let starts = counted(*starts as u32, "start");
                format!("the map has {starts}, too few for {snakes} snakes")
            }
            Self::NoLoop => {
                "the map has no apple cell: the snake can reach no loop to go round".into()
            }
            Self::AppleSealedOff { column } => {
                format!("the apple in column {column} is in a sealed room")
            }
            Self::AppleOffLoops { column } => {
                format!("the apple in column {column} is in a dead end or a sealed room")
            }
            Self::Impossible(cause) => cause.to_string(),
        };
        f.write_str(&words)
    }
}

impl Display for LevelWarning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::DoomedStart(head) => write!(
                f,
                "the start in row {}, column {} is doomed: no way from it leads to food",
                head.y + 1,
                head.x + 1
            ),
            Self::TargetOutOfReach {
                target,
                most_apples,
            } => write!(
                f,
                "the target of {target} cannot be reached: there is room for {}",
                counted(*most_apples, "apple")
            ),
        }
    }
}
