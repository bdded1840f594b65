//! Works out whose outfit belongs on which snake.

use bevy::prelude::*;

use crate::app::play::online::Online;
use crate::app::settings::Settings;
use crate::app::ui::Ui;
use crate::app::view::{WARDROBE, WishedOutfits};
use crate::net::protocol::Outfit;
use crate::sim::rules::Rules;
use crate::sim::rules::options::MAX_SNAKES;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, wish_for_outfits.in_set(Ui::Arrange));
}

fn wish_for_outfits(
    rules: Res<Rules>,
    settings: Res<Settings>,
    online: Option<Res<Online>>,
    mut wished: ResMut<WishedOutfits>,
) {
    let mut wishes = WishedOutfits::default();
    if let Some(online) = &online
        && let Some(round) = &online.client.round
        && !rules.guests.is_empty()
    {
        for (seat, outfit) in (0..MAX_SNAKES).zip(&round.start.outfits) {
            // Most of a class has never chosen a look, and they must not all be the same green.
            let is_one_of_many = *outfit == Outfit::default() && wishes.0.contains(&Some(*outfit));
            if !(rules.is_arena() && is_one_of_many) {
                wishes.0[seat] = Some(*outfit);
            }
        }
    } else {
        // The first snake is the player's own, or else the one that shows off behind the menus.
        wishes.0[0] = Some(WARDROBE.outfit(&settings));
    }
    wished.set_if_neq(wishes);
}
