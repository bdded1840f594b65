//! `apples N`: more than one apple is kept on the board.

use bevy::prelude::*;

use crate::game::apples::{Restock, Stock};
use crate::game::new_game::LayOut;
use crate::game::{Game, NewGame};
use crate::rules::options::APPLES;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(NewGame, order_apples.after(LayOut).before(Restock));
}

fn order_apples(game: Res<Game>, mut stock: ResMut<Stock>) {
    if let Some(wanted) = game.options.count(&APPLES) {
        stock.wanted = wanted as usize;
    }
}
