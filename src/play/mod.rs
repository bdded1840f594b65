//! The ways to play, a folder each, on top of what `common` gives them all.

mod campaign;
pub mod common;
mod daily;
mod demo;
mod opening;
mod race;
pub mod solo;
pub mod versus;
pub mod viewer;

use bevy::prelude::*;
pub use daily::PlayDaily;
pub use opening::Opening;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        common::plugin,
        demo::plugin,
        solo::plugin,
        versus::plugin,
        campaign::plugin,
        daily::plugin,
        race::plugin,
        viewer::plugin,
        opening::plugin,
    ));
}
