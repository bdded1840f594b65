//! Watching a replay: it is checked, and then shown with a bar to pause, step and seek.

mod bar;
mod checking;
mod watching;

use bevy::prelude::*;
pub use checking::Checking;
pub use watching::Viewer;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((checking::plugin, watching::plugin, bar::plugin));
}
