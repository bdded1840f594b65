//! What is shown over the board while no menu is: scores, the start card and small labels.

mod card_fit;
mod countdown;
mod floating;
mod mode_film;
mod name_tags;
mod readouts;
mod score_display;
mod start_card;
mod tags;

use bevy::prelude::*;
pub use floating::{Floating, KeepClear};
pub use mode_film::Lesson;
pub use readouts::{Readouts, readout};
pub use score_display::{PauseButton, Readout};
pub use start_card::Prompt;
pub use tags::{SecondsLeft, Tag, spawn_tag};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        score_display::plugin,
        readouts::plugin,
        start_card::plugin,
        mode_film::plugin,
        countdown::plugin,
        floating::plugin,
        card_fit::plugin,
        tags::plugin,
        name_tags::plugin,
    ));
}
