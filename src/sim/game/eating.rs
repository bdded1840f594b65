//! Eating: a head on something edible removes it and scores.

use bevy::prelude::*;

use super::{DrawnAs, Edible, Harmful, Move, Pieces, Progress, Score, Serving, Snake, Step, Tier};
use crate::sim::rules::options::MAX_SNAKES;
use crate::sim::rules::{Cell, Rules};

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
    mut snakes: Query<(&Snake, &mut Move, Option<&mut Score>)>,
    foods: Query<(Entity, &Edible, &DrawnAs, Option<&Serving>, Has<Harmful>)>,
    servings: Query<(Entity, &Serving)>,
    (rules, mut progress): (Res<Rules>, ResMut<Progress>),
    mut pieces: Pieces,
    mut meals: MessageWriter<Ate>,
) {
    // All bite before anything is cleared away, so the order of the snakes never matters.
    let mut bites = [None; MAX_SNAKES];
    for (snake, made, _) in &snakes {
        let item = made.to.and_then(|to| pieces.grid().at(to, Tier::Item));
        bites[snake.index] = made.to.zip(item.and_then(|item| foods.get(item).ok()));
    }
    for (index, bite) in bites.into_iter().enumerate() {
        let Some((cell, (item, &food, &drawn_as, serving, is_harmful))) = bite else {
            continue;
        };
        let points = food.worth * rules.preset.points_per_apple;
        meals.write(Ate {
            cell,
            points,
            food,
            drawn_as,
        });
        progress.is_unsettled = true;
        let others = servings
            .iter()
            .filter(|(_, other)| food.is_apple && Some(*other) == serving);
        for piece in others.map(|(piece, _)| piece).chain([item]) {
            pieces.despawn(piece);
        }
        // The snakes of one seat share their meals, and an apple each counts as one.
        let seat = rules.seat_of(index);
        for (_, mut made, score) in snakes
            .iter_mut()
            .filter(|(snake, ..)| rules.seat_of(snake.index) == seat)
        {
            if let Some(mut score) = score.filter(|_| !(food.is_apple && made.ate_apple)) {
                score.points += points;
                if food.is_apple {
                    score.apples += 1;
                    progress.apples_eaten += 1;
                    progress.last_meal_step = progress.step;
                }
            }
            made.ate = true;
            made.ate_apple |= food.is_apple;
            made.ate_harmful |= is_harmful;
        }
    }
}
