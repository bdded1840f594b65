//! `apple-every N`: missing apples only appear on steps divisible by N.

use bevy::prelude::*;

use crate::game::apples::Restock;
use crate::game::{Game, Progress};
use crate::rules::options::APPLE_EVERY;

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(FixedUpdate, Restock.run_if(apples_are_due));
}

fn apples_are_due(game: If<Res<Game>>, progress: If<Res<Progress>>) -> bool {
    game.options
        .count(&APPLE_EVERY)
        .is_none_or(|every| progress.step.is_multiple_of(every))
}
