//! The autopilot and the rivals: they read the board and press turns.

#[cfg(not(target_arch = "wasm32"))]
mod adviser;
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
mod tour;
mod tourist;

#[cfg(not(target_arch = "wasm32"))]
pub use adviser::Adviser;
pub use seats::{plugin, suits_filler};
pub use tour::find_tour;
