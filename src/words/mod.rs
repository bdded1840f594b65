//! English for the kinds and errors of `sim` and `net`, which hold no words of their own.

#[cfg(not(target_arch = "wasm32"))]
pub mod bots;
mod crashes;
mod mode_refusals;
pub mod options;
pub mod rules;
pub mod text;
pub mod time;
