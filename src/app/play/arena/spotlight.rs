//! Chooses the snake that wears the crown, and the one that the camera follows.

use bevy::prelude::*;

use super::standings::{Standings, rank_snakes};
use crate::app::states::Screen;
use crate::app::ui::{Layout, Ui};
use crate::app::view::{Crowned, Draw, Followed};
use crate::sim::game::Snake;
use crate::sim::rules::Rules;
use crate::words::snakes::own_snake;

/// The window's shorter side shows this many cells, unless they would be too small.
const CELLS_ACROSS: f32 = 22.0;
const SMALLEST_CELL: f32 = 20.0;
/// On a screen whose shorter side is less than this, even a watcher cannot make out a whole arena.
const PHONE_SIDE: f32 = 500.0;

pub(super) fn plugin(app: &mut App) {
    let follow = choose_followed.in_set(Draw::Style).after(rank_snakes);
    app.add_systems(Update, (crown_longest.in_set(Ui::Arrange), follow));
}

/// The crown only passes to a snake that is longer than its wearer, so a tie does not make it flicker.
fn crown_longest(snakes: Query<&Snake>, rules: Res<Rules>, mut crowned: ResMut<Crowned>) {
    if !rules.is_arena() {
        crowned.set_if_neq(Crowned(None));
        return;
    }
    let claim = |snake: &&Snake| {
        let is_wearer = crowned.0 == Some(snake.index);
        (snake.body.len(), is_wearer, snake.index)
    };
    let has_grown = |snake: &&Snake| snake.is_alive() && snake.body.len() > rules.length as usize;
    let longest = snakes.iter().filter(has_grown).max_by_key(claim);
    crowned.set_if_neq(Crowned(longest.map(|snake| snake.index)));
}

/// Sizes are in units here. People who share a screen need all of the board, and so does a projector.
fn choose_followed(
    standings: Res<Standings>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    mut followed: ResMut<Followed>,
) {
    let shorter_side = layout.safe.size().min_element();
    let cell = (shorter_side / CELLS_ACROSS).max(SMALLEST_CELL);
    let fits_whole = rules.board.width.max(rules.board.height) as f32 * cell <= shorter_side;
    let is_shown = matches!(screen.get(), Screen::Play | Screen::Watch);
    let is_watched = !(0..rules.steerers.len()).any(|snake| rules.is_steered_here(snake));

    let snake = if !rules.is_arena() || !is_shown || fits_whole {
        None
    } else if is_watched && shorter_side < PHONE_SIDE {
        standings.0.first().map(|leader| leader.snake)
    } else {
        own_snake(&rules)
    };
    followed.set_if_neq(Followed {
        snake,
        cell_px: (cell * layout.px_per_unit).ceil(),
    });
}
