//! Writes the text of a replay file.

use std::fmt;

use super::format::{GIVES_UP, MAGIC, VERSION};
use super::{Replay, ReplayError, Turn};
use crate::sim::rules::options::{LEVEL, SEED};

impl Replay {
    /// The file's text, unless the run is past the limits that `read` holds files to.
    pub fn to_text(&self) -> Result<String, ReplayError> {
        if self.claim.steps > Self::MAX_STEPS {
            return Err(ReplayError::TooLong);
        }
        Some(Text(self).to_string())
            .filter(|text| text.len() <= Self::MAX_BYTES)
            .ok_or(ReplayError::TooLarge)
    }
}

struct Text<'a>(&'a Replay);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Replay {
            rules,
            seed,
            turns,
            gives_up,
            claim,
        } = self.0;
        let is_plain = gives_up.iter().all(Option::is_none);
        writeln!(
            f,
            "{MAGIC} {}\nseed: {seed}",
            if is_plain { 1 } else { VERSION }
        )?;
        for (name, value) in rules
            .setup
            .options
            .iter()
            .filter(|(name, _)| ![SEED.name, LEVEL.name].contains(name))
        {
            writeln!(f, "{name}: {value}")?;
        }
        for snake in turns {
            f.write_str(if snake.is_empty() {
                "turns:"
            } else {
                "turns: "
            })?;
            let mut previous = 0;
            for Turn { step, direction } in snake {
                match step - std::mem::replace(&mut previous, *step) {
                    1 => write!(f, "{}", direction.letter())?,
                    gap => write!(f, "{gap}{}", direction.letter())?,
                }
            }
            writeln!(f)?;
        }
        if !is_plain {
            let steps: Vec<_> = gives_up
                .iter()
                .map(|step| step.unwrap_or(0).to_string())
                .collect();
            writeln!(f, "{GIVES_UP}: {}", steps.join(" "))?;
        }
        writeln!(
            f,
            "outcome: {}\nsteps: {}\ntime-ms: {}",
            claim.outcome_text(),
            claim.steps,
            claim.time_ms
        )?;
        writeln!(
            f,
            "scores: {}\nboard: {:08x}",
            claim.scores_text(),
            claim.board
        )?;
        if let Some(level) = rules.level() {
            write!(f, "level\n{level}")?;
        }
        writeln!(f, "end")
    }
}
