//! A snake of one's own: choosing its looks, earning more, and wearing them.

mod earnings;
mod menu;
mod outfits;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((earnings::plugin, menu::plugin, outfits::plugin));
}
