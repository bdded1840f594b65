//! Writes the text of a replay file.

use super::format::{EDITION, GIVES_UP, MAGIC, VERSION};
use super::{RecordedTurn, Replay, ReplayError};
use crate::sim::rules::Edition;
use crate::sim::rules::options::{LEVEL, SEED};

impl Replay {
    /// Returns the file's text, unless the run is past the limits that `read` holds files to.
    pub fn to_text(&self) -> Result<String, ReplayError> {
        if self.claim.steps > Self::MAX_STEPS {
            return Err(ReplayError::TooLong);
        }
        let text = self.lines().join("\n") + "\n";
        if text.len() > Self::MAX_BYTES {
            return Err(ReplayError::TooLarge);
        }
        Ok(text)
    }

    fn lines(&self) -> Vec<String> {
        let edition = self.rules.edition;
        let mut lines = vec![format!("{MAGIC} {VERSION}"), format!("seed: {}", self.seed)];
        if edition != Edition::First {
            lines.push(format!("{EDITION}: {}", edition.number()));
        }
        for (name, value) in self.rules.setup.options.iter() {
            if name != SEED.name && name != LEVEL.name {
                lines.push(format!("{name}: {value}"));
            }
        }
        for turns in &self.turns {
            lines.push(turns_line(turns));
        }
        if self.gives_up.iter().any(|steps| !steps.is_empty()) {
            lines.push(giving_up_line(&self.gives_up));
        }
        lines.push(format!("outcome: {}", self.claim.outcome_text()));
        lines.push(format!("steps: {}", self.claim.steps));
        lines.push(format!("time-ms: {}", self.claim.time_ms));
        lines.push(format!("scores: {}", self.claim.scores_text()));
        lines.push(format!("board: {:08x}", self.claim.board));
        if let Some(level) = self.rules.level() {
            lines.push("level".to_owned());
            lines.extend(level.to_string().lines().map(String::from));
        }
        lines.push("end".to_owned());
        lines
    }
}

/// Writes each turn as the steps since the last one, left out if 1, and then its letter.
fn turns_line(turns: &[RecordedTurn]) -> String {
    let mut line = String::from("turns:");
    if !turns.is_empty() {
        line.push(' ');
    }
    let mut previous_step = 0;
    for turn in turns {
        let gap = turn.step - previous_step;
        if gap != 1 {
            line.push_str(&gap.to_string());
        }
        line.push(turn.direction.letter());
        previous_step = turn.step;
    }
    line
}

/// Writes each seat's steps with commas between them, or 0 for a seat that has none.
fn giving_up_line(seats: &[Vec<u32>]) -> String {
    let mut line = format!("{GIVES_UP}:");
    for steps in seats {
        let steps: Vec<String> = steps.iter().map(u32::to_string).collect();
        line.push(' ');
        if steps.is_empty() {
            line.push('0');
        }
        line.push_str(&steps.join(","));
    }
    line
}
