//! Internal: for this project's tests and benchmarks only. Anything here may change in any release.

pub use crate::net::protocol;

#[cfg(feature = "game")]
pub use crate::app::{
    controls, engine, environment, platform, play, plugin, settings, states, store, ui, view,
};
#[cfg(feature = "headless")]
pub use crate::net::client;
#[cfg(not(target_arch = "wasm32"))]
pub use crate::net::server;
#[cfg(all(feature = "headless", not(target_arch = "wasm32")))]
pub use crate::sim::bots;
#[cfg(feature = "headless")]
pub use crate::sim::{game, pilot, replay, rules, setup, simulation};

#[cfg(feature = "headless")]
pub mod words {
    pub use crate::words::*;
}
