//! Chooses the world that a game is shown in.

use bevy::prelude::*;

use super::Draw;
use super::lands::{LANDS, land_of};
use crate::app::states::Screen;
use crate::sim::game::{Progress, Seed};
use crate::sim::rules::Rules;

/// Play with no level moves on to the next land after a game with this many apples. A quick restart
/// therefore keeps its land.
const APPLES_TO_MOVE_ON: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AskedLand>()
        .init_resource::<ShownLand>()
        .add_systems(Update, choose_land.in_set(Draw::Style));
}

/// The land that a menu or the editor wants to stand in, whatever game lies behind it.
#[derive(Resource, Default, PartialEq)]
pub struct AskedLand(pub Option<usize>);

#[derive(Resource, Default, PartialEq)]
pub(super) struct ShownLand(pub usize);

/// How far play with no level has come through the lands.
#[derive(Default)]
pub(super) struct Tour {
    land: usize,
    seed: u64,
    moves_on: bool,
}

pub(super) fn choose_land(
    asked: Res<AskedLand>,
    rules: Res<Rules>,
    seed: Res<Seed>,
    progress: Res<Progress>,
    screen: Res<State<Screen>>,
    mut shown: ResMut<ShownLand>,
    mut tour: Local<Tour>,
) {
    // A replay of the game that has just ended has its seed, and so stays in its land.
    if tour.seed != seed.0 {
        tour.land = (tour.land + usize::from(tour.moves_on)) % LANDS.len();
        tour.seed = seed.0;
        tour.moves_on = false;
    }
    if *screen == Screen::Play && rules.level().is_none() {
        tour.moves_on |= progress.apples_eaten >= APPLES_TO_MOVE_ON;
    }
    if !rules.is_changed() && !asked.is_changed() {
        return;
    }
    let land = if let Some(level) = rules.level() {
        land_of(&level.name)
    } else if rules.guests.is_empty() {
        tour.land
    } else {
        // All in a room share the seed, and so see the same land.
        (seed.0 % LANDS.len() as u64) as usize
    };
    shown.set_if_neq(ShownLand(asked.0.unwrap_or(land)));
}
