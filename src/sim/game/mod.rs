//! The simulation. It knows no key, pixel, file or clock.

mod apples;
mod capture;
mod checksum;
mod collision;
mod components;
mod dangers;
mod eating;
mod fairness;
mod game_over;
mod grid;
mod growth;
mod hooks;
mod input;
mod looks;
pub mod modes;
mod movement;
mod new_game;
mod pieces;
mod placer;
mod progress;
mod pushing;
mod schedule;
mod snake_traits;
mod snapshot;
mod splits;

use bevy::prelude::*;
pub use capture::{Capture, CaptureApp};
pub use collision::Crashed;
pub use components::{
    Crash, DiedOn, InGame, Move, Obstacle, Position, Score, Segment, Snake, SolidKind,
};
pub use dangers::Dangers;
pub use eating::Ate;
pub use game_over::{Ended, GoalReached};
pub use grid::{Grid, Pieces, Tier};
pub use hooks::{Hook, RuleApp};
pub use input::TurnQueue;
pub use looks::{Cue, DrawnAs, Face, Glow, Listed, ListedAs, Listing, Trim, Trims};
pub use new_game::{NewGame, RunKind, Settled, StartGame};
pub use pieces::{
    Apple, Edible, Expiry, Fuse, Guarded, Hardening, Harmful, Loose, Pushable, Serving, Sides,
    Solid, Wall, Warp,
};
pub use placer::{Placer, by_cell, unused_mark};
pub use progress::{Ending, Outcome, Progress, Seed};
pub use schedule::{Step, Turns, WholeStep};
pub use snake_traits::SnakeTraits;
pub use snapshot::{Snapshot, Snapshots};
pub use splits::Splits;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        components::plugin,
        pieces::plugin,
        looks::plugin,
        new_game::plugin,
        input::plugin,
        collision::plugin,
        movement::plugin,
        eating::plugin,
        growth::plugin,
        apples::plugin,
        game_over::plugin,
        modes::plugin,
    ));
}
