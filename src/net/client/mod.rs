//! A guest of an online room, with no window: its connection, and the rounds that it plays by rollback.

mod guest;
mod link;
mod prediction;
mod room_rules;
mod round;
#[cfg(not(target_arch = "wasm32"))]
mod socket;
#[cfg(target_arch = "wasm32")]
#[path = "page_socket.rs"]
mod socket;
mod wire;

pub use guest::{Client, News};
pub use link::{PAGE_ADDRESS, ROOM_FRAGMENT, ROOMS_ADDRESS, RoomLink};
pub use room_rules::RoomRules;
pub use round::Round;
