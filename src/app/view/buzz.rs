//! Asks a phone for a short buzz when the player's own snake eats.

use bevy::prelude::*;

use super::{Draw, ReducedMotion};
use crate::app::settings::Settings;
use crate::app::states::Screen;
use crate::sim::game::{Ate, Move, Snake};
use crate::sim::rules::Rules;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Buzz>()
        .add_systems(Update, buzz_at_meals.in_set(Draw::Board));
}

/// A message for the page. A desktop has nothing to buzz with.
#[derive(Message)]
pub struct Buzz;

/// A buzz is heard as well as felt, so both mute and reduced motion stop it.
fn buzz_at_meals(
    mut meals: MessageReader<Ate>,
    snakes: Query<(&Snake, &Move)>,
    rules: Res<Rules>,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    reduced_motion: Res<ReducedMotion>,
    mut buzzes: MessageWriter<Buzz>,
) {
    let has_anyone_eaten = meals.read().count() > 0;
    let is_silent = settings.loudness(settings.volume) <= 0.0;
    if !has_anyone_eaten || *screen != Screen::Play || is_silent || reduced_motion.0 {
        return;
    }
    for (snake, last_move) in &snakes {
        if last_move.ate && rules.people().any(|person| person == snake.index) {
            buzzes.write(Buzz);
            return;
        }
    }
}
