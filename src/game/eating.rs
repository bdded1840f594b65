//! Eating: a head on something edible removes it and scores.

use bevy::prelude::*;

use super::{DrawnAs, Edible, Move, Pieces, Progress, Score, Step, Tier};
use crate::rules::{Cell, Rules};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>()
        .add_systems(FixedUpdate, eat.in_set(Step::Eating));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Ate {
    pub cell: Cell,
    pub points: u32,
    pub food: Edible,
    pub drawn_as: DrawnAs,
}

fn eat(
    mut snakes: Query<(&mut Move, &mut Score)>,
    foods: Query<(&Edible, &DrawnAs)>,
    rules: Res<Rules>,
    mut progress: ResMut<Progress>,
    mut pieces: Pieces,
    mut meals: MessageWriter<Ate>,
) {
    for (mut made, mut score) in &mut snakes {
        if let Some(cell) = made.to
            && let Some(item) = pieces.grid().at(cell, Tier::Item)
            && let Ok((&food, &drawn_as)) = foods.get(item)
        {
            let points = food.worth * rules.preset.points_per_apple;
            meals.write(Ate {
                cell,
                points,
                food,
                drawn_as,
            });
            pieces.despawn(item);
            (made.ate, made.ate_apple) = (true, food.is_apple);
            score.points += points;
            if food.is_apple {
                score.apples += 1;
                progress.apples_eaten += 1;
                progress.last_meal_step = progress.step;
            }
        }
    }
}
