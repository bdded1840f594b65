//! What is wrong or odd about a level, and the names that levels are listed under.

use std::fmt::{self, Display, Formatter};

use super::text::quoted;
use super::tr;
use crate::sim::rules::LevelSource;
use crate::sim::rules::options::{MAX_ON_ONE_SCREEN, SIDE};
use crate::sim::setup::{LevelError, LevelFault, LevelWarning};

// These names are stored, so they are never translated. `level_name` shows them.
/// The name of a level that was pasted as a share code.
pub const SHARED_LEVEL: &str = "Shared level";
/// The name of the first level that a player draws.
pub const NEW_LEVEL: &str = "Level 1";
/// The name of a copy starts with this.
pub const COPY_OF: &str = "Copy of ";
pub(super) const UNNAMED_LEVEL: &str = "Level";

impl Display for LevelError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let file = match &self.file {
            LevelSource::File(file) => file.clone(),
            LevelSource::Replay => tr!("fault-in-replay"),
            LevelSource::Link => tr!("fault-in-link"),
            LevelSource::Room => tr!("fault-in-room"),
            LevelSource::Editor => tr!("level-unnamed"),
        };
        f.write_str(&at_line(&file, self.line, &self.cause))
    }
}

/// Says in which line of which file a fault is.
pub(super) fn at_line(file: &str, line: usize, cause: &dyn Display) -> String {
    tr!(
        "fault-at-line",
        file = file,
        line = line,
        cause = cause.to_string()
    )
}

impl Display for LevelFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotALevel => tr!("fault-not-a-level"),
            Self::TooLarge => tr!("fault-too-large"),
            Self::NotText => tr!("fault-not-text"),

            Self::WrongCommentMark { line, comment } => {
                let corrected = quoted(&format!("; {comment}"));
                tr!(
                    "fault-comment-mark",
                    given = quoted(line),
                    corrected = corrected
                )
            }
            Self::MissingColon { line, corrected } => {
                tr!(
                    "fault-missing-colon",
                    given = quoted(line),
                    corrected = quoted(corrected)
                )
            }
            Self::StrayWords(line) => tr!("fault-stray-words", given = quoted(line)),
            Self::UnknownKey(key) => tr!("fault-unknown-key", given = quoted(key)),
            Self::RepeatedKey { key, first_line } => {
                tr!("fault-repeated-key", key = key, line = first_line)
            }
            Self::KeyBelowMap { map_line } => tr!("fault-key-below-map", line = map_line),
            Self::SizeInHeader => tr!("fault-size-in-header"),
            Self::LevelInHeader => tr!("fault-level-in-header"),
            Self::SwitchWithoutValue(option) => tr!("fault-bare-switch", option = option.name),
            Self::Option(error) => error.to_string(),

            Self::NoMap => tr!("fault-no-map"),
            Self::NoStartLine => tr!("fault-no-start-line"),
            Self::NoEndLine => tr!("fault-no-end-line"),
            Self::WrongSize { width, height } => {
                let size = format!("{width}x{height}");
                tr!(
                    "fault-wrong-size",
                    size = size,
                    min = SIDE.start(),
                    max = SIDE.end()
                )
            }
            Self::UnevenRow {
                cells,
                first_line,
                width,
            } => tr!(
                "fault-uneven-row",
                cells = cells,
                line = first_line,
                width = width
            ),
            Self::UnknownMark { mark, column } => {
                tr!(
                    "fault-unknown-mark",
                    mark = format!("{mark:?}"),
                    column = column
                )
            }
            Self::NoStart => tr!("fault-no-start"),
            Self::StartOrder { starts } => {
                tr!(
                    "fault-start-order",
                    most = MAX_ON_ONE_SCREEN,
                    starts = starts
                )
            }
            Self::LonePortal(number) => tr!("fault-lone-portal", number = number),
            Self::ThirdPortal(number) => tr!("fault-third-portal", number = number),

            Self::PortalsTouch { column } => tr!("fault-portals-touch", column = column),
            Self::TooFewStarts { starts, snakes } => {
                tr!("fault-too-few-starts", starts = starts, snakes = snakes)
            }
            Self::NoLoop => tr!("fault-no-loop"),
            Self::AppleSealedOff { column } => tr!("fault-apple-sealed-off", column = column),
            Self::AppleOffLoops { column } => tr!("fault-apple-off-loops", column = column),
            Self::Impossible(cause) => cause.to_string(),
        })
    }
}

impl Display for LevelWarning {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::DoomedStart(head) => {
                tr!(
                    "warning-doomed-start",
                    row = head.y + 1,
                    column = head.x + 1
                )
            }
            Self::TargetOutOfReach {
                target,
                most_apples,
            } => tr!("warning-target", target = target, count = most_apples),
        })
    }
}
