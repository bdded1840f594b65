//! A game with one snake: its set-up, its scores and splits, and its result.

mod best_readout;
mod checkpoints;
mod continued_run;
mod new_records;
mod result;
mod scored_run;
mod setup;
mod timer;

use bevy::prelude::*;
pub use continued_run::{Continue, ContinueRun, can_go_on, run_to_continue};
pub use scored_run::Scoring;
pub use setup::starts_saved_setup;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        setup::plugin,
        scored_run::plugin,
        checkpoints::plugin,
        best_readout::plugin,
        new_records::plugin,
        result::plugin,
        continued_run::plugin,
        timer::plugin,
    ));
}
