//! The menus that belong to no one way to play, and the keys that work everywhere.

mod help;
mod hotkeys;
mod keys;
mod language;
mod scores;
mod settings;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        settings::plugin,
        language::plugin,
        keys::plugin,
        help::plugin,
        scores::plugin,
        hotkeys::plugin,
    ));
}
