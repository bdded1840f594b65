//! Every test that needs no window, in one binary, because each more would link all of Bevy again.

mod app;
mod core;
mod imports;
mod pilots;
