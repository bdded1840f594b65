//! English for the kinds and errors of `sim` and `net`, which hold no words of their own.

mod crashes;
mod mode_refusals;
pub mod options;
pub mod rules;
pub mod text;
pub mod time;
