//! The arena: a crowd of snakes on a large board, for one round.
//!
//! Apart from `entry.rs`, all this serves a room's rounds and replays too.

mod entry;
mod knock_outs;
mod map;
mod nameplates;
mod overlay;
mod podium;
mod ranking;
mod result;
mod spotlight;
mod standings;

use bevy::prelude::*;
pub use entry::PlayArena;
pub use map::SmallMap;
pub use podium::Podium;
pub use ranking::Ranking;
pub use standings::Standings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        entry::plugin,
        standings::plugin,
        spotlight::plugin,
        overlay::plugin,
        ranking::plugin,
        map::plugin,
        nameplates::plugin,
        knock_outs::plugin,
        podium::plugin,
        result::plugin,
    ));
}
