//! Every test that needs no window, in one binary, because each more would link all of Bevy again.

#[cfg(feature = "game")]
mod app;
mod core;
mod imports;
mod pilots;
#[cfg(feature = "game")]
#[path = "../../benches/common/server.rs"]
mod server;
#[path = "../../benches/common/walled.rs"]
mod walled;
