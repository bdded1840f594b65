//! A set of rules in a few words.

use super::text::titled;
use crate::sim::rules::options::{LENGTH, SPEED, STEP_MS};
use crate::sim::rules::text::shortened;
use crate::sim::rules::{Rules, Value};

const LEVEL_NAME_CHARS: usize = 28;

/// Such as `Classic 17x15, slow, wrap`.
pub fn rules_label(rules: &Rules) -> String {
    let mut parts = vec![match rules.level() {
        Some(level) => shortened(&level.name, LEVEL_NAME_CHARS),
        None => format!(
            "{} {}x{}",
            titled(rules.preset.name),
            rules.board.width,
            rules.board.height
        ),
    }];
    let asked = &rules.setup.options;
    parts.extend(asked.get(&STEP_MS).map(|ms| format!("{ms} ms")));
    parts.extend(rules.options.get(&SPEED).filter(|speed| speed != "normal"));
    parts.extend(asked.get(&LENGTH).map(|length| format!("length {length}")));
    parts.extend(rules.optional_rules().map(|(name, value)| match value {
        Value::Switch(_) => name.replace('-', " "),
        _ => format!("{} {value}", name.replace('-', " ")),
    }));
    parts.join(", ")
}
