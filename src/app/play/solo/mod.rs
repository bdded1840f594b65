//! One snake: its set-up, its scores and splits, and its result.

mod backfill;
mod continuing;
mod result;
mod scoring;
mod setup;
mod timer;

use bevy::prelude::*;
pub use continuing::{Continue, run_to_continue};
pub use setup::{PlaySetup, play_button};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        setup::plugin,
        scoring::plugin,
        result::plugin,
        continuing::plugin,
        timer::plugin,
        backfill::plugin,
    ));
}
