//! The one widget and focus layer. A screen describes itself as a `Page`; this draws and works it.

mod control;
mod focus;
mod kit;
mod page;
mod panel;
mod pointing;
mod upkeep;

use bevy::prelude::*;
pub use focus::Menu;
pub(super) use focus::{handle, open_page, refresh_page};
pub(super) use kit::{Kit, centred, placed};
pub(super) use page::{Control, Frame, Look, Page, Row};
pub use pointing::Target;
pub(super) use pointing::target_at;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((focus::plugin, kit::plugin, panel::plugin, upkeep::plugin));
}
