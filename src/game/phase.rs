//! The phases of a game that a person plays or watches.

use bevy::prelude::*;

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Waiting for the first press.
    #[default]
    Ready,
    Playing,
    Paused,
    Over,
}
