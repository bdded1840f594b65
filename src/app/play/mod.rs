//! The ways to play, a folder each.
//!
//! Each way is a plugin: a function that adds its systems and observers to the app.

pub mod arena;
pub mod campaign;
pub mod daily;
pub mod online;
pub mod race;
pub mod solo;
pub mod versus;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        solo::plugin,
        versus::plugin,
        arena::plugin,
        campaign::plugin,
        daily::plugin,
        race::plugin,
        online::plugin,
    ));
}
