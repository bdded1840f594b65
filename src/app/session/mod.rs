//! What every way to play shares: starting a game, pausing it, its result, and leaving it.

mod attempt;
mod ceremony;
mod clock;
mod events;
mod home;
mod leave_question;
mod other_windows;
mod pause;
mod played_level;
mod playthrough;
mod result_card;
mod run_buttons;
mod subjects;
mod verdict;

pub use attempt::{Attempt, Entering, Generator, plain_options, table_of};
use bevy::prelude::*;
pub use ceremony::{Arrives, BEAT_SECONDS, CeremonyClock, ResultExtras};
pub use clock::Pace;
pub use events::{
    Challenge, Destination, GoHome, JoinRoom, KeepLevel, Leave, Pause, Play, PlayAgain, Race, Watch,
};
pub use played_level::{CopyLevelLink, PlaysOwnLevel};
pub use playthrough::{PlayedThrough, Playthrough};
pub use result_card::{GoOnButton, ResultCard};
pub use run_buttons::{CopyRunLink, ShareText, SharedRun, replay_and_share};
pub use subjects::ChosenTable;
pub use verdict::{Judging, Verdict, VerdictStage};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        attempt::plugin,
        clock::plugin,
        pause::plugin,
        verdict::plugin,
        ceremony::plugin,
        home::plugin,
        leave_question::plugin,
        playthrough::plugin,
        other_windows::plugin,
    ));
}
