//! The ways to play, a folder each, on top of what `common` gives them all.
//!
//! Each way is a plugin: a function that adds its systems and observers to the app.

mod campaign;
pub mod common;
mod daily;
mod demo;
mod editor;
mod friends;
pub mod importing;
mod looks;
pub mod online;
mod opening;
mod race;
mod share;
pub mod solo;
pub mod versus;
pub mod viewer;

use bevy::prelude::*;
pub use daily::{DAILY_KEY, daily_setup, medal_of_day, streak};
pub use looks::Earnings;

pub use opening::Opening;
pub use share::Lesson;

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
        importing::plugin,
        share::plugin,
        editor::plugin,
        online::plugin,
        looks::plugin,
        friends::plugin,
    ));
}
