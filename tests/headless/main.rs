//! Every test that needs no window, in one binary, because each more would link all of Bevy again.

#[cfg(feature = "game")]
mod app;
mod core;
mod imports;
#[cfg(feature = "game")]
#[path = "../online/network.rs"]
mod network;
mod pilots;
#[path = "../../benches/common/walled.rs"]
mod walled;
