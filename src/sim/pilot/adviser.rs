//! A pilot for a person's seat. It is no part of the game, so others who run that game need not have it.

use bevy::prelude::*;

use super::field::Field;
use super::forager::Forager;
use super::sight::Sight;
use crate::sim::game::{Snake, SnakeTraits};
use crate::sim::rules::streams::{Purpose, stream};
use crate::sim::rules::{Direction, Rules};

pub struct Adviser {
    seat: usize,
    forager: Forager,
    field: Option<Field>,
}

impl Adviser {
    pub fn new(seat: usize) -> Self {
        let forager = Forager::new(stream(0, Purpose::named("pilot"), seat as u64), true);
        Self {
            seat,
            forager,
            field: None,
        }
    }

    /// `None` to go straight on.
    pub fn advise(&mut self, game: &mut World) -> Option<Direction> {
        game.run_system_cached_with(choose_turn, self)
            .ok()
            .flatten()
    }
}

fn choose_turn(
    InMut(adviser): InMut<Adviser>,
    snakes: Query<&Snake>,
    sight: Sight,
    (rules, traits): (Res<Rules>, Res<SnakeTraits>),
) -> Option<Direction> {
    let snake = snakes
        .iter()
        .find(|snake| snake.index == adviser.seat && snake.is_alive())?;
    let field = adviser
        .field
        .get_or_insert_with(|| Field::new(&rules, *traits));
    sight.copy_to(field);
    Some(adviser.forager.steer(field, snake.index)).filter(|way| *way != snake.heading)
}
