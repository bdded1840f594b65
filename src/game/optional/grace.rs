//! `grace`: a fatal step is held back once, so that a late turn still saves the snake.

use bevy::prelude::*;

use super::switched_on;
use crate::game::new_game::LayOut;
use crate::game::{Crash, Hook, Move, NewGame, Snake};
use crate::rules::options::GRACE;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        NewGame,
        grant_grace.after(LayOut).run_if(switched_on(&GRACE)),
    );
    app.add_systems(FixedUpdate, hold_back_crashes.in_set(Hook::Reprieve));
}

/// The crash that was held back in the last step, if any.
#[derive(Component, Default)]
pub struct Hesitation(pub Option<Crash>);

fn grant_grace(snakes: Query<Entity, With<Snake>>, mut commands: Commands) {
    for snake in &snakes {
        commands.entity(snake).insert(Hesitation::default());
    }
}

fn hold_back_crashes(mut snakes: Query<(&mut Snake, &mut Move, &mut Hesitation)>) {
    for (mut snake, mut next, mut hesitation) in &mut snakes {
        hesitation.0 = if hesitation.0.is_none() {
            next.crash.take()
        } else {
            None
        };
        if hesitation.0.is_some() {
            next.to = None;
            snake.heading = next.turned_from.unwrap_or(snake.heading);
        }
    }
}
