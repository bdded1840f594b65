//! The campaign: its list of levels, and what winning one earns.

mod awards;
mod eligible_games;
mod last_level;
mod menu;
mod par;

use bevy::prelude::*;
pub use eligible_games::campaign_game;
pub use par::{GamePar, StarGauge};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menu::plugin,
        par::plugin,
        awards::plugin,
        last_level::plugin,
    ));
}
