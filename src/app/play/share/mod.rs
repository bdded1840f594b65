//! Passing a run on: as a link, a replay file, a picture or a clip.

mod canvas;
mod filming;
mod menu;
mod reel;
mod still;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, filming::plugin));
}
