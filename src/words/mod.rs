//! English for the kinds and errors of `sim` and `net`, which hold no words of their own.

pub mod options;
pub mod rules;
pub mod text;
pub mod time;
