//! A guest of an online room, with no window: its connection, and the rounds that it plays by rollback.

mod guest;
mod prediction;
mod round;
#[cfg(not(target_arch = "wasm32"))]
mod socket;
#[cfg(target_arch = "wasm32")]
#[path = "page_socket.rs"]
mod socket;
mod terms;
mod wire;

pub use guest::{Guest, News};
pub use round::Round;
pub use terms::Terms;
