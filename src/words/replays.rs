//! What is wrong with a replay, or with a link that was shared.

use std::fmt::{self, Display, Formatter};

use super::levels::NOT_TEXT;
use super::text::quoted;
use crate::sim::replay::{
    Claim, GIVES_UP, GhostFault, LineFault, MAGIC, Mismatch, ReplayError, SharingError,
    SharingRemark,
};

const BROKEN_LINK: &str = "the link is cut off or altered";

impl Display for ReplayError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => write!(f, "the replay is too large: the limit is 16 MiB"),
            Self::TooLong => write!(f, "the replay is too long: the limit is 10 million steps"),
            Self::NotAReplay => write!(
                f,
                "this is not a Snake replay, which is UTF-8 text that starts with \"{MAGIC}\""
            ),
            Self::Newer(version) => {
                write!(
                    f,
                    "the replay has format version {version}, which needs a newer Snake"
                )
            }
            Self::CutOff => write!(f, "the replay is cut off: its last line is not \"end\""),
            Self::BrokenLink => f.write_str(BROKEN_LINK),
            Self::Missing(key) => write!(f, "the replay has no \"{key}\" line"),
            Self::Line(line, fault) => write!(f, "line {line} of the replay: {fault}"),
            Self::Rules(error) => write!(f, "the replay's rules cannot work: {error}"),
        }
    }
}

impl Display for LineFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotText => f.write_str(NOT_TEXT),
            Self::TooManyLines => write!(f, "there are too many lines"),
            Self::NotKeyAndValue(line) => write!(f, "{} is not \"key: value\"", quoted(line)),
            Self::RepeatedKey(key) => write!(f, "one {} line too many", quoted(key)),
            Self::LevelByName => write!(f, "a replay holds its level whole, not by name"),
            Self::Option(error) => error.fmt(f),
            Self::ExtraTurns => write!(f, "there are more \"turns\" lines than snakes"),
            Self::WrongTurns => write!(f, "turns must be like 3U12LD, and end by the last step"),
            Self::WrongGivingUp => write!(f, "{GIVES_UP} must have a step, or 0, for each snake"),
            Self::WrongResult { key, value } => write!(f, "{key} cannot be {}", quoted(value)),
        }
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "\"{}\" with score {} at step {} ({} ms, board {:08x})",
            self.outcome_text(),
            self.scores_text(),
            self.steps,
            self.time_ms,
            self.board
        )
    }
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the replay has been altered: it claims {}, but playing it gives {}",
            self.claimed, self.found
        )
    }
}

impl Display for SharingError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(error) => error.fmt(f),
            Self::Code { file, error } => write!(f, "{file}, line {}: {}", error.line, error.cause),
            Self::BrokenLink => f.write_str(BROKEN_LINK),
            Self::LinkTooLarge => {
                write!(f, "the link's level is too large: a level may have 1 MiB")
            }
        }
    }
}

impl Display for SharingRemark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::CodeChanged { level, changes } => {
                if let Some(level) = level {
                    write!(f, "{level}: ")?;
                }
                let sentences: Vec<String> = changes.iter().map(ToString::to_string).collect();
                f.write_str(&sentences.join(" "))
            }
            Self::GhostLeftOut(fault) => write!(f, "Its ghost is left out: {fault}."),
        }
    }
}

impl Display for GhostFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::Unsuitable => write!(f, "it is too long, or has several snakes"),
        }
    }
}
