//! Recording games, storing them as text or links, and playing them back.

mod claim;
mod format;
mod link;
pub mod playback;
mod reader;
pub mod record;
mod shared_level;
mod timeline;
mod writer;

pub use claim::{Claim, Mismatch};
pub use format::{Replay, ReplayError, Turn};
pub use link::FRAGMENT;
pub use playback::Playback;
pub use record::Recording;
pub use shared_level::{LEVEL_FRAGMENT, SharedLevels, level_link};
pub use timeline::{Timeline, WORK_AT_ONCE};
