//! The rules of Snake, as Bevy components and systems. Nothing here knows a key, a pixel, a file
//! or a clock.
//!
//! To learn how it works, read these files in order:
//!
//! 1. `components.rs`: what a snake is made of.
//! 2. `schedule.rs`: the stages of one step.
//! 3. The stages: `input.rs`, `collision.rs`, `movement.rs`, `eating.rs`, `growth.rs` and
//!    `game_over.rs`.
//! 4. `new_game.rs`: how the board is laid out.
//!
//! Each optional rule is one file in `modes/`, and joins a step through `hooks.rs`.

mod apples;
mod capture;
mod checksum;
mod collision;
mod components;
mod dangers;
mod eating;
mod fairness;
mod game_over;
mod geometry;
mod grid;
mod growth;
mod hazards;
mod hooks;
mod input;
mod looks;
pub mod modes;
mod movement;
mod new_game;
mod ordering;
mod pieces;
mod placer;
mod plans;
mod progress;
mod pushing;
mod reach;
mod schedule;
mod snake_traits;
mod snapshot;
mod splits;

pub use apples::first_choice_of_cell;
use bevy::prelude::*;
pub use capture::{Capture, CaptureApp};
pub use collision::Crashed;
pub use components::{
    Crash, DiedOn, InGame, Move, Obstacle, Position, Score, Segment, Snake, SolidKind,
};
pub use dangers::{Danger, Dangers};
pub use eating::Ate;
pub use game_over::{Ended, GoalReached};
pub use grid::{Grid, Pieces, Tier};
pub use hazards::Hazards;
pub use hooks::{Hook, RuleApp};
pub use input::TurnQueue;
pub use looks::{Cue, DrawnAs, Face, Glow, Listed, ListedAs, Listing, Trim, Trims};
pub use modes::respawn::Returning;
pub use new_game::{NewGame, Reset, RunKind, Settled, StartGame};
pub use ordering::{by_cell, in_pairs, unused_marks};
pub use pieces::{
    Apple, Border, Closing, Edible, Expiry, Fuse, Guarded, Hardening, Harmful, Loose, Pushable,
    Serving, Sides, Solid, Wall, Warp,
};
pub use placer::Placer;
pub use progress::{Ending, Outcome, Progress, Seed};
pub use schedule::{Step, Turns, WholeStep};
pub use snake_traits::SnakeTraits;
pub use snapshot::{Snapshot, Snapshots};
pub use splits::Splits;

/// Adds the whole game to an app.
///
/// A *plugin* is a function that tells the `App` about some systems and data. Each file has its
/// own, so that a file shows both what its systems do and when they run.
pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        hooks::plugin,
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
        splits::plugin,
        modes::plugin,
    ));
}
