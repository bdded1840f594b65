//! The arena: `respawn`, `remains`, `time-limit`, crowds, and the rivals that play there.

mod commands;
mod mixes;
mod promises;
mod rivals;
mod rules;
mod setups;
