//! The autopilot and the rivals: they read the board and press turns.

mod circuit;
mod escape;
mod field;
mod fill;
mod forager;
mod hunger;
mod hunter;
mod novice;
mod route;
mod seats;
mod sight;
mod territory;

pub use seats::{plugin, suits_filler};
