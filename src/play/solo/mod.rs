//! One snake: its set-up, its scores and its result.

mod rescue;
mod result;
mod scoring;
mod setup;

use bevy::prelude::*;
pub use setup::{PlaySetup, play_button};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        setup::plugin,
        scoring::plugin,
        result::plugin,
        rescue::plugin,
    ));
}
