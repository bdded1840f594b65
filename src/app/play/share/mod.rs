//! Passing a run on: as a link, a replay file, a picture or a clip. The film that teaches a new mode
//! is painted as a clip is, and so is here too.

mod canvas;
mod filming;
mod lesson;
mod menu;
mod reel;
mod still;
mod writing;

use bevy::prelude::*;
pub use lesson::Lesson;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((menu::plugin, filming::plugin, lesson::plugin));
}
