//! Online play: the server, its clients, and the protocol between them.

#[cfg(feature = "headless")]
pub mod client;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;
