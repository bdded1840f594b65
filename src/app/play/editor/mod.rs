//! The level editor, and the player's own levels.

mod board;
mod brush;
mod details;
mod hands;
mod level_menu;
mod my_levels;
mod review;
mod session;
mod tools;

use bevy::prelude::*;
pub use my_levels::OpenMyLevels;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        session::plugin,
        review::plugin,
        board::plugin,
        hands::plugin,
        tools::plugin,
        details::plugin,
        my_levels::plugin,
        level_menu::plugin,
    ));
}
