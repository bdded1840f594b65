//! What menus and `--help` say about each option.

use super::translator::family_message;
use super::{number, tr};
use crate::sim::rules::options::Spec;

/// The name that menus give an optional rule. For `wrap` it is the message `option-wrap`.
pub fn title(option: &Spec) -> String {
    family_message("option", option.name).unwrap_or_else(|| option.name.into())
}

/// One line that tells a player what an option does. For `wrap` it is the message `explain-wrap`.
pub fn help(option: &Spec) -> String {
    family_message("explain", option.name).unwrap_or_default()
}

/// What menus show for a number that the player has not set.
pub fn unset(option: &Spec) -> String {
    match option.name {
        "apples" => "1".into(),
        "apple-every" => tr!("amount-as-usual"),
        "apple-timeout" => tr!("amount-never"),
        "target" => tr!("amount-full-board"),
        _ => tr!("off"),
    }
}

/// What menus show for a number that the player has set.
pub fn amount(option: &Spec, count: u64) -> String {
    match option.name {
        "apple-every" => tr!("amount-every-steps", count = count),
        "apple-timeout" => tr!("amount-in-steps", count = count),
        "target" => tr!("apple-count", count = count),
        _ => number(count),
    }
}

/// A rule together with its number, such as "Win at 20 apples".
pub(super) fn title_with_amount(option: &Spec, count: u64) -> String {
    match option.name {
        "apples" => tr!("apple-count", count = count),
        "apple-every" => tr!("summary-apple-every", count = count),
        "apple-timeout" => tr!("summary-apple-timeout", count = count),
        "target" => tr!("summary-target", count = count),
        _ => format!("{} {}", title(option), number(count)),
    }
}
