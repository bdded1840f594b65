//! The game itself. It uses Bevy's entities and systems, and nothing that draws.

#[cfg(not(target_arch = "wasm32"))]
pub mod bots;
pub mod game;
pub mod pilot;
pub mod replay;
pub mod rules;
pub mod setup;
pub mod simulation;
