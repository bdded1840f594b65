//! Play with people elsewhere: the way into a room, its lobby, and its rounds on the board.
//!
//! `net::client` does the playing. This folder shows what the client knows, and passes presses on.

mod announcements;
mod board;
mod board_copy;
mod connection;
mod entry;
mod host_screen;
mod lobby;
mod members;
mod players_menu;
mod qr_code;
mod result;
mod room_exit;
mod round_exit;
mod rules_menu;
mod signal;
mod status;

use bevy::prelude::*;
pub use connection::{Online, Sockets};
pub use entry::JoinByText;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        connection::plugin,
        entry::plugin,
        lobby::plugin,
        members::plugin,
        players_menu::plugin,
        rules_menu::plugin,
        status::plugin,
        announcements::plugin,
        result::plugin,
        board::plugin,
        room_exit::plugin,
        round_exit::plugin,
        signal::plugin,
    ));
}
