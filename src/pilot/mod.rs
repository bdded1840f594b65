//! The autopilot and the rivals: they read the board and press turns.

mod fill;

use bevy::prelude::*;

pub fn plugin(_app: &mut App) {}

/// Gives a pilot to each snake of the game just started in `world` that no person steers.
pub fn take_seats(_world: &mut World) {}
