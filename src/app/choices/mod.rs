//! Controls that show and change the player's settings and set-ups.

mod binding;
mod exact;
mod pace;
mod picker;
mod player_name;
mod question;
mod setups;
mod speedrun;
mod summary;

use bevy::prelude::*;
pub use binding::{ChoiceMade, Choices, LevelChoices, RoomChoices, choice, dial, toggle};
pub use exact::exact_rows;
pub use pace::{difficulty, level_paces};
pub use picker::{Previewed, mode_tiles, surprise_tile};
pub use player_name::{ask_for_name, set_name};
pub use question::Ask;
pub use setups::SavedSetup;
pub use speedrun::speedrun_tile;
pub use summary::rules_note;

pub fn plugin(app: &mut App) {
    app.add_plugins((binding::plugin, question::plugin));
}
