//! The simulation. It knows no key, pixel, file or clock.

mod apples;
mod capture;
mod checksum;
mod collision;
mod components;
mod eating;
mod game_over;
mod grid;
mod growth;
mod input;
mod movement;
mod new_game;
pub mod optional;
mod pieces;
mod progress;
mod schedule;
mod snapshot;

pub use apples::Restock;
use bevy::prelude::*;
pub use capture::{Capture, CaptureApp};
pub use collision::Crashed;
pub use components::{Crash, InGame, Move, Obstacle, Position, Score, Segment, Snake};
pub use eating::Ate;
pub use game_over::{Ended, GoalReached};
pub use grid::{Grid, Pieces, Tier};
pub use input::TurnQueue;
pub use new_game::{LayOut, NewGame, Occasion, Seed, Settled, StartGame};
pub use pieces::{Apple, DrawnAs, Edible, Expiry, ListedAs, Solid, Wall};
pub use progress::{Ending, Outcome, Progress};
pub use schedule::{Hook, Step, WholeStep};
pub use snapshot::{Snapshot, Snapshots};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        components::plugin,
        pieces::plugin,
        new_game::plugin,
        input::plugin,
        collision::plugin,
        movement::plugin,
        eating::plugin,
        growth::plugin,
        apples::plugin,
        game_over::plugin,
        optional::plugin,
    ));
}
