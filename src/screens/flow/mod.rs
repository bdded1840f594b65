//! What happens when: starting, pausing, ending and watching games, and moving between screens.

pub(super) mod clock;
mod demo;
pub(super) mod files;
pub(super) mod navigation;
mod playing;
mod routing;
pub(super) mod session;
pub(super) mod verdict;
pub(super) mod viewer;

use bevy::prelude::*;
pub use navigation::Screen;
pub(super) use routing::LastDevice;
pub use session::{Attempt, Mode, Opening};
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
