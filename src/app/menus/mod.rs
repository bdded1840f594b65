//! The menus that belong to no one way to play, and the keys that work everywhere.

mod demo;
mod help;
mod hotkeys;
mod import;
mod keys;
mod language;
mod open;
mod scores;
mod settings;
mod title;
mod volume;
pub mod wardrobe;

use bevy::prelude::*;
pub use import::{UndoImport, offer_import};

#[cfg(target_arch = "wasm32")]
pub use import::export;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        title::plugin,
        demo::plugin,
        settings::plugin,
        volume::plugin,
        language::plugin,
        keys::plugin,
        help::plugin,
        scores::plugin,
        wardrobe::plugin,
        open::plugin,
        import::plugin,
        hotkeys::plugin,
    ));
}
