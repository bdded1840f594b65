//! The campaign: its map, and what winning one earns.

mod awards;
mod eligible_games;
mod last_level;
mod map;
mod par;

use bevy::prelude::*;
pub use eligible_games::campaign_game;
pub use par::{GamePar, StarGauge};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((map::plugin, par::plugin, awards::plugin, last_level::plugin));
}
