//! What happens when: starting, pausing, ending and watching games, and moving between screens.

mod attempt;
pub(super) mod clock;
mod demo;
pub(super) mod files;
pub(super) mod navigation;
mod playing;
mod routing;
pub(super) mod session;
pub(super) mod verdict;
pub(super) mod viewer;

pub use attempt::Attempt;
pub(super) use attempt::ROUNDS_TO_WIN;
use bevy::prelude::*;
pub use navigation::Screen;
pub(super) use routing::LastDevice;
pub use session::{Mode, Opening};
pub use viewer::Viewer;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        navigation::plugin,
        routing::plugin,
        session::plugin,
        clock::plugin,
        demo::plugin,
        verdict::plugin,
        viewer::plugin,
        files::plugin,
    ));
}
