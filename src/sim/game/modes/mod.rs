//! The optional rules. Each is one file, with its option, its pieces and its systems.
//!
//! A rule that has a picture is called a mode, and gets a tile in the picker. `target.rs` is a small
//! rule to read first, and `keys.rs` is one with pieces of its own. `docs/new-rule.md` shows how to
//! add another.

pub mod apple_every;
pub mod apple_timeout;
pub mod bonus;
pub mod boxes;
pub mod darkness;
pub mod editions;
pub mod grace;
pub mod holes;
pub mod keys;
pub mod magnet;
pub mod mines;
pub mod mirror;
pub mod peaceful;
pub mod poison;
pub mod portals;
pub mod remains;
pub mod respawn;
mod rule;
pub mod several_apples;
pub mod shields;
pub mod shrink;
pub mod speed_up;
pub mod sprouting_walls;
pub mod statues;
pub mod swap_ends;
pub mod target;
pub mod time_limit;
pub mod warp_apples;
pub mod wings;
pub mod wrap;

use bevy::prelude::*;
pub use rule::{ModeRefusal, OptionalRule};

use super::fairness::{keep_food_in_reach, make_room};
use super::geometry::minds_twin;
use super::{Hook, RuleApp};
use crate::sim::rules::{Edition, Options, Rules};

/// Every optional rule. Flags, the page's query, level headers, menus and replays all read this list.
///
/// The rules act in this order at each `Hook`, and the keys of score tables name them in this order.
/// Stored scores and replays depend on that, so a new rule goes last.
pub static RULES: &[OptionalRule] = &[
    wrap::RULE,
    several_apples::RULE,
    apple_every::RULE,
    apple_timeout::RULE,
    target::RULE,
    speed_up::RULE,
    bonus::RULE,
    sprouting_walls::RULE,
    grace::RULE,
    keys::RULE,
    boxes::RULE,
    shields::RULE,
    magnet::RULE,
    warp_apples::RULE,
    poison::RULE,
    wings::RULE,
    mines::RULE,
    statues::RULE,
    holes::RULE,
    swap_ends::RULE,
    darkness::RULE,
    peaceful::RULE,
    mirror::RULE,
    shrink::RULE,
    remains::RULE,
    respawn::RULE,
    time_limit::RULE,
];

/// The rules that make a difference under these options.
pub fn in_force(options: &Options) -> impl Iterator<Item = &'static OptionalRule> {
    RULES.iter().filter(|rule| rule.is_in(options))
}

/// The rules that have a tile in the picker.
pub fn modes() -> impl Iterator<Item = &'static OptionalRule> + Clone {
    RULES.iter().filter(|rule| rule.picture.is_some())
}

pub(super) fn plugin(app: &mut App) {
    // Portals have no option, because it is a level's map that calls for them.
    portals::plugin(&mut RuleApp::new(app, |rules| rules.level().is_some()));
    // Food is moved into reach before any rule settles, and room is made after all have been fed.
    RuleApp::new(app, has_obstacles).on(Hook::Settle, keep_food_in_reach);
    for rule in RULES {
        rule.add_to(app);
    }
    RuleApp::new(app, has_obstacles).on(Hook::Fed, make_room);
    RuleApp::new(app, boxes_hide_a_mode)
        .only_if(|rules| rules.edition >= Edition::Third)
        .on(Hook::Fed, boxes::spring_apples_away);
}

/// Whether some mode would never show on an apple that stayed where its box has opened.
fn boxes_hide_a_mode(rules: &Rules) -> bool {
    let needs_distance = in_force(&rules.options).any(|rule| rule.needs_distant_apples);
    needs_distance && rules.options.is_on(&boxes::BOXES)
}

/// Whether anything can get between a head and the food. A twin can.
fn has_obstacles(rules: &Rules) -> bool {
    minds_twin(rules) || in_force(&rules.options).any(|rule| rule.obstructs)
}
