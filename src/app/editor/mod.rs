//! The level editor, and the player's own levels.
//!
//! `open_level.rs` holds the level that is open. `pointer.rs` and `cursor.rs` draw on it with the
//! `brush.rs`, `board.rs` shows it, and `review.rs` says whether it can be played.

mod autosave;
mod board;
mod brush;
mod brush_words;
mod cursor;
mod details;
mod history;
mod kept_levels;
mod level_menu;
mod link_and_file;
mod my_levels;
mod open_level;
mod pointer;
mod review;
mod toolbar;
mod trial;
mod undo_buttons;
mod viewport;

pub use autosave::SavedDraft;
use bevy::prelude::*;
pub use kept_levels::keep_once;
pub use my_levels::open_my_levels;
pub use trial::return_to;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        open_level::plugin,
        autosave::plugin,
        viewport::plugin,
        review::plugin,
        board::plugin,
        pointer::plugin,
        cursor::plugin,
        toolbar::plugin,
        undo_buttons::plugin,
        details::plugin,
        my_levels::plugin,
        level_menu::plugin,
        kept_levels::plugin,
        trial::plugin,
        link_and_file::plugin,
    ));
}
