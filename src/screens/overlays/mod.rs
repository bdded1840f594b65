//! What is shown with the board: the score display, prompts, the on-screen pad and notices.

mod hud;
mod notices;
mod pad;
mod prompt;
mod tags;

use bevy::prelude::*;
pub use notices::Notices;
pub(super) use notices::notify;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hud::plugin,
        prompt::plugin,
        tags::plugin,
        pad::plugin,
        notices::plugin,
    ));
}
