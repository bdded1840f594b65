//! Controls that show and change the player's settings and set-ups.

mod binding;
mod setups;

pub use binding::{Choices, choice, plugin, toggle};
pub use setups::SavedSetup;
