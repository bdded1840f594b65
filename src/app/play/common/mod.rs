//! What every way to play shares: starting a game, steering it, its display and its end.

mod asking;
mod attempt;
mod clock;
mod events;
mod floating;
mod freshness;
mod home;
mod hud;
mod pad;
mod pause;
mod prompt;
mod seats;
mod sharing;
mod steering;
mod tags;
mod verdict;
mod waypoint;
pub mod words;

pub use asking::Ask;
pub use attempt::{Attempt, Entering, Generator, heading_of, plain_options};
use bevy::prelude::*;
pub use clock::Pace;
pub use events::{
    Destination, GoHome, GoOn, KeepLevel, Leave, OpenRoom, Pause, Play, PlayAgain, Race, Share,
    ShowTable, Watch,
};
pub use floating::{Floating, KeepClear};
pub use home::Home;
pub use hud::{Readout, Readouts, readout};
pub use pad::PadKey;
pub use prompt::Prompt;
pub use seats::Seats;
pub use sharing::{ShareText, copies_link, replay_buttons};
pub use tags::Tag;
pub use verdict::{Verdict, result_menu};
pub use waypoint::follow_waypoints;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        attempt::plugin,
        clock::plugin,
        steering::plugin,
        pause::plugin,
        verdict::plugin,
        hud::plugin,
        prompt::plugin,
        floating::plugin,
        pad::plugin,
        tags::plugin,
        waypoint::plugin,
        asking::plugin,
        freshness::plugin,
        home::plugin,
    ));
}
