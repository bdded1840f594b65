//! Every test that needs no window, in one binary, because each more would link all of Bevy again.

#[cfg(feature = "game")]
mod app;
mod catalogues;
mod core;
mod fluent;
mod imports;
mod manual;
#[cfg(feature = "game")]
#[path = "../online/network.rs"]
mod network;
mod pilots;
mod source;
#[path = "../../benches/common/walled.rs"]
mod walled;
#[cfg(feature = "game")]
#[path = "../../benches/common/windowless.rs"]
mod windowless;

// The mode of `docs/new-rule.md` is compiled here just as that page shows it, with its own imports.
use snake::internal as sim;
mod wordless;
