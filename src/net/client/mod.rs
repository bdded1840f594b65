//! A member of an online room, with no window: its connection, and the rounds that it plays.
//!
//! Nothing here reads a clock. The caller passes the time in, so tests need not wait for it.

mod clock;
mod connection;
#[cfg(not(target_arch = "wasm32"))]
mod desktop_socket;
mod link;
mod moves;
mod news;
#[cfg(target_arch = "wasm32")]
mod page_socket;
mod prediction;
mod room_client;
mod room_rules;
mod round;
mod server_check;
mod socket;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop_socket::open_socket;
pub use link::{BadLink, PAGE_ADDRESS, ROOM_FRAGMENT, ROOMS_ADDRESS, RoomLink, is_made_code};
pub use news::News;
#[cfg(target_arch = "wasm32")]
pub use page_socket::open_socket;
pub use room_client::{Client, Newcomer, fresh_random};
pub use room_rules::{RoomRules, makes_arena};
pub use round::Round;
pub use server_check::ServerCheck;
pub use socket::{Loss, OpenSocket, Socket};
