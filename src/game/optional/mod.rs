//! The optional rules, each a small plugin. `wrap` is no system: it is part of the board's shape.

mod apple_every;
mod apple_timeout;
mod bonus;
mod grace;
mod several_apples;
mod speed_up;
mod sprouting_walls;
mod target;

use bevy::prelude::*;
pub use bonus::Bonus;
pub use grace::Hesitation;

use super::Game;
use crate::rules::options::Spec;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        several_apples::plugin,
        apple_every::plugin,
        apple_timeout::plugin,
        target::plugin,
        speed_up::plugin,
        bonus::plugin,
        sprouting_walls::plugin,
        grace::plugin,
    ));
    // All three take free cells, so the order decides games, and replays depend on it.
    app.configure_sets(
        FixedUpdate,
        (
            apple_timeout::MoveApples,
            bonus::OfferBonus,
            sprouting_walls::SproutWalls,
        )
            .chain(),
    );
}

/// A run condition: the current game has this switch on.
pub fn switched_on(spec: &'static Spec) -> impl FnMut(Option<Res<Game>>) -> bool + Clone {
    // Bevy evaluates every condition, also before there is a game.
    move |game| game.is_some_and(|game| game.options.is_on(spec))
}
