//! The optional rules. Each is one file, with its option, words, pieces and systems.

pub mod apple_every;
pub mod apple_timeout;
pub mod bonus;
pub mod grace;
pub mod portals;
mod rule;
pub mod several_apples;
pub mod speed_up;
pub mod sprouting_walls;
pub mod target;
pub mod wrap;

use bevy::prelude::*;
pub use rule::{Legend, OptionalRule, Placing, switched_on};

use super::Hook;

/// Menus and score keys list them in this order, and they take free cells in it. Stored scores and
/// replays depend on that, so a new rule goes last.
pub const RULES: &[OptionalRule] = &[
    wrap::RULE,
    several_apples::RULE,
    apple_every::RULE,
    apple_timeout::RULE,
    target::RULE,
    speed_up::RULE,
    bonus::RULE,
    sprouting_walls::RULE,
    grace::RULE,
];

pub fn legends() -> impl Iterator<Item = Legend> {
    [portals::LEGEND]
        .into_iter()
        .chain(RULES.iter().filter_map(|rule| rule.legend))
}

pub(super) fn plugin(app: &mut App) {
    // A level's map calls for this one, so it has no option.
    portals::plugin(app);
    let mut previous = Placing("");
    for rule in RULES {
        (rule.plugin)(app);
        let turn = Placing(rule.option.name);
        app.configure_sets(
            FixedUpdate,
            turn.clone().in_set(Hook::PlacePieces).after(previous),
        );
        previous = turn;
    }
}
