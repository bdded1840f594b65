//! What the menus call the words that options take.

use crate::words::tr;

/// The name of a preset or of a rival's skill. Any other value, such as a number, is shown as it is.
pub(super) fn value_name(stored: &str) -> String {
    match stored {
        "classic" => tr!("choice-preset-classic"),
        "arcade" => tr!("choice-preset-arcade"),
        "sprint" => tr!("choice-preset-sprint"),
        "pocket" => tr!("choice-preset-pocket"),
        "marathon" => tr!("choice-preset-marathon"),
        "casual" => tr!("choice-preset-casual"),
        "easy" => tr!("choice-skill-easy"),
        "normal" => tr!("choice-skill-normal"),
        "hard" => tr!("choice-skill-hard"),
        other => other.to_owned(),
    }
}
