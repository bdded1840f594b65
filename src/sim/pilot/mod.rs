//! The computer's players: the autopilot and the rivals. Each is a *pilot*, which reads the board
//! and presses turns as a person would.
//!
//! Start with `seats.rs`, which picks a pilot for each snake, and then `novice.rs`, the simplest
//! one. `docs/pilots.md` describes them all.

mod adviser;
mod brawler;
mod escape;
mod fill;
mod forager;
mod hunger;
mod hunter;
mod novice;
mod odd_board_lap;
mod par;
mod route;
mod scratch;
mod seats;
mod sight;
mod territory;
mod tour;
mod tour_follower;

pub use adviser::{Adviser, open_ways};
pub use par::Par;
pub use seats::{plugin, suits_filler};
pub use tour::find_tour;
