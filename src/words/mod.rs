//! English for the kinds and errors of `sim` and `net`, which hold no words of their own.
//!
//! Most of it is `Display` for their types, so `error.to_string()` gives the words.

#[cfg(not(target_arch = "wasm32"))]
pub mod bots;
mod crashes;
pub mod levels;
mod medals;
mod mode_refusals;
pub mod names;
pub mod online;
pub mod options;
mod protocol;
pub mod refusals;
mod replays;
pub mod rules;
mod share_codes;
pub mod splits;
pub mod summary;
pub mod text;
pub mod time;
