//! A snake of one's own: choosing its looks, earning more, and wearing them.

mod earning;
mod picker;
mod wearing;

use bevy::prelude::*;
pub use earning::Earnings;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((earning::plugin, picker::plugin, wearing::plugin));
}
