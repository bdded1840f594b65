//! Two to four snakes, in a match of rounds.

mod leaving;
mod menu;
mod name_tags;
mod result;
mod rounds;

use bevy::prelude::*;
pub use menu::rule_rows;
pub use rounds::Match;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        rounds::plugin,
        name_tags::plugin,
        result::plugin,
        leaving::plugin,
    ));
}
