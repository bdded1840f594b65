//! Eating: a head on an apple removes it and scores.

use bevy::prelude::*;

use super::{Game, Move, Occupant, Pieces, Progress, Score, Step};
use crate::rules::Cell;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>()
        .add_systems(FixedUpdate, eat_apples.in_set(Step::Eating));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Ate {
    pub cell: Cell,
    pub points: u32,
    pub golden: bool,
}

impl Move {
    pub fn ate_apple(&self) -> bool {
        matches!(self.met, Some(Occupant::Apple(_)))
    }
}

pub(super) fn eat_apples(
    mut snakes: Query<(&Move, &mut Score)>,
    game: Res<Game>,
    mut progress: ResMut<Progress>,
    mut pieces: Pieces,
    mut meals: MessageWriter<Ate>,
) {
    for (made, mut score) in &mut snakes {
        let Some(Occupant::Apple(apple)) = made.met else {
            continue;
        };
        let points = game.preset.points_per_apple;
        meals.write(Ate {
            cell: pieces.cell_of(apple),
            points,
            golden: false,
        });
        pieces.despawn(apple);
        score.points += points;
        score.apples += 1;
        progress.apples_eaten += 1;
        progress.last_meal_step = progress.step;
    }
}
