//! The simulation. It knows no key, pixel, sound, file or clock.

mod apples;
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
mod phase;
mod schedule;
mod simulation;
mod snapshot;

pub use collision::{Crash, Crashed, Obstacle};
pub use components::*;
pub use eating::Ate;
pub use game_over::{Ended, GoalReached, Outcome};
pub use grid::{Grid, Occupant, Pieces};
pub use input::TurnQueue;
pub use new_game::{Game, NewGame, Progress, Seed, start};
pub use phase::Phase;
pub use schedule::{Hook, Step, WholeStep, plugin};
pub use simulation::{Simulation, step};
pub use snapshot::Snapshot;
