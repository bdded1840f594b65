//! Controls that show and change the player's settings and set-ups.

mod binding;
mod exact;
mod pace;
mod picker;
mod setups;

pub use binding::{Choices, LevelChoices, choice, plugin, toggle};
pub use exact::{exact_rows, size_rows};
pub use pace::level_paces;
pub use picker::{Previewed, mode_tiles, surprise_tile};
pub use setups::SavedSetup;
