//! Everything around the game: which screen is up, what a press means there, and how it is shown.

mod flow;
mod host;
mod layout;
mod narration;
mod overlays;
mod pages;
mod widgets;

use bevy::prelude::*;
pub use flow::{Attempt, Mode, Opening, Screen, Viewer};
pub use host::{Host, Opened, Request};
pub use layout::Layout;
pub use narration::Say;
pub use overlays::Notices;
pub use widgets::{Menu, Target};

use crate::view::Draw;

/// In `Update`, around the drawing of the board.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ui {
    /// Games are started, ended and searched.
    Flow,
    Arrange,
    Show,
}

/// Needs the resources `Host` and `Opening`.
pub fn plugin(app: &mut App) {
    app.configure_sets(Update, (Ui::Flow, Ui::Arrange, Draw::Style).chain());
    app.configure_sets(Update, Ui::Show.after(Draw::Ink));
    app.add_plugins((
        host::plugin,
        flow::plugin,
        layout::plugin,
        widgets::plugin,
        overlays::plugin,
        narration::plugin,
    ));
}
