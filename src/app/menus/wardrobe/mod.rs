//! A snake of one's own: choosing its looks, earning more, and wearing them.

mod basket;
mod earnings;
mod look;
mod menu;
mod outfits;
mod prize_bar;
mod prize_card;
mod title_button;

use bevy::prelude::*;
pub(super) use title_button::OwnSnake;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        basket::plugin,
        prize_bar::plugin,
        prize_card::plugin,
        menu::plugin,
        outfits::plugin,
    ));
}
