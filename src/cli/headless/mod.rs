//! The commands that play games with no window, and the flags of all commands that play.

pub(super) mod arguments;
mod estimate;
pub(super) mod flags;
mod interactive;
pub(super) mod join;
mod plan;
pub(super) mod simulate;
pub(super) mod streams;
mod summary;
pub(super) mod verify;
