//! Every test that needs no window, in one binary, because each more would link all of Bevy again.

mod app;
mod core;
#[path = "../../benches/common/host.rs"]
mod host;
mod imports;
mod pilots;
#[path = "../../benches/common/walled.rs"]
mod walled;
