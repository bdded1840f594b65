//! Versus with people elsewhere: the connection, the room's menus, and its rounds on the board.

mod board;
mod connection;
mod room_menu;
mod signal;

use bevy::prelude::*;
pub use connection::JoinRoom;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        connection::plugin,
        room_menu::plugin,
        board::plugin,
        signal::plugin,
    ));
}
