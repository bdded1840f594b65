//! The campaign: its list of levels, and what winning one earns.

mod menu;
mod ticks;
mod way_back;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, ticks::plugin, way_back::plugin));
}
