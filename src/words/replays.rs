//! What is wrong with a replay, or with a link that was shared.

use std::fmt::{self, Display, Formatter};

use super::levels::at_line;
use super::names::level_name;
use super::text::{labelled, paragraph, quoted};
use super::tr;
use crate::sim::replay::{
    Claim, GIVES_UP, GhostFault, LineFault, MAGIC, Mismatch, ReplayError, SharingError,
    SharingRemark,
};

impl Display for ReplayError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::TooLarge => tr!("replay-too-large"),
            Self::TooLong => tr!("replay-too-long"),
            Self::NotAReplay => tr!("replay-not-one", opening = quoted(MAGIC)),
            Self::Newer(version) => tr!("replay-newer", version = version.to_string()),
            Self::CutOff => tr!("replay-cut-off"),
            Self::BrokenLink => tr!("link-broken"),
            Self::Missing(key) => tr!("replay-missing-line", key = quoted(key)),
            Self::Line(line, fault) => {
                tr!("replay-at-line", line = line, cause = fault.to_string())
            }
            Self::Rules(error) => tr!("replay-rules", cause = error.to_string()),
        })
    }
}

impl Display for LineFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NotText => tr!("fault-not-text"),
            Self::TooManyLines => tr!("replay-too-many-lines"),
            Self::NotKeyAndValue(line) => tr!("replay-not-key-and-value", given = quoted(line)),
            Self::RepeatedKey(key) => tr!("replay-repeated-key", key = quoted(key)),
            Self::LevelByName => tr!("replay-level-by-name"),
            Self::Option(error) => error.to_string(),
            Self::ExtraTurns => tr!("replay-extra-turns"),
            Self::WrongTurns => tr!("replay-wrong-turns"),
            Self::WrongGivingUp => tr!("replay-wrong-giving-up", key = GIVES_UP),
            Self::WrongResult { key, value } => {
                tr!("replay-wrong-result", key = key, given = quoted(value))
            }
        })
    }
}

impl Display for Claim {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            "replay-claim",
            outcome = quoted(&self.outcome_text()),
            score = self.scores_text(),
            step = self.steps,
            ms = self.time_ms,
            board = format!("{:08x}", self.board),
        ))
    }
}

impl Display for Mismatch {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let claimed = self.claimed.to_string();
        let found = self.found.to_string();
        f.write_str(&tr!("replay-altered", claimed = claimed, found = found))
    }
}

impl Display for SharingError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Level(error) => error.to_string(),
            Self::Code { file, error } => at_line(file, error.line, &error.cause),
            Self::BrokenLink => tr!("link-broken"),
            Self::LinkTooLarge => tr!("link-level-too-large"),
        })
    }
}

impl Display for SharingRemark {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::CodeChanged { level, changes } => {
                let sentences: Vec<String> = changes.iter().map(ToString::to_string).collect();
                match level {
                    Some(level) => labelled(&level_name(level), &paragraph(&sentences)),
                    None => paragraph(&sentences),
                }
            }
            Self::GhostLeftOut(fault) => tr!("link-ghost-left-out", cause = fault.to_string()),
        })
    }
}

impl Display for GhostFault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(error) => error.fmt(f),
            Self::Unsuitable => f.write_str(&tr!("link-ghost-unsuitable")),
        }
    }
}
