//! Online rooms: what is said in them, and the host that serves them. It needs nothing of Bevy, and
//! never simulates a game.

#[cfg(not(target_arch = "wasm32"))]
mod connection;
#[cfg(feature = "game")]
mod link;
#[cfg(not(target_arch = "wasm32"))]
mod member;
pub mod packet;
pub mod protocol;
#[cfg(not(target_arch = "wasm32"))]
mod room;
#[cfg(not(target_arch = "wasm32"))]
mod round;
#[cfg(not(target_arch = "wasm32"))]
pub mod server;

#[cfg(feature = "game")]
pub use link::{ROOM_FRAGMENT, RoomLink};
