//! The fourth stage of a step: a head that has landed on food removes it, and scores.

use std::cmp::Reverse;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{
    DrawnAs, Edible, Grid, Harmful, Move, Pieces, Progress, Score, Serving, Snake, Step, Tier,
};
use crate::sim::rules::{Cell, Rules};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Ate>();
    app.add_systems(
        FixedUpdate,
        eat.run_if(is_any_head_on_an_item).in_set(Step::Eating),
    );
}

/// Tells the sound and the effects that a snake has eaten.
#[derive(Message, Clone, Copy, Debug)]
pub struct Ate {
    /// The index of the snake that has eaten.
    pub snake: usize,
    pub cell: Cell,
    pub points: u32,
    pub food: Edible,
    pub drawn_as: DrawnAs,
}

/// Most steps have no meal, and asking this is quicker than gathering all that `eat` needs.
///
/// Bevy asks a condition even before the first game, when there is no `Grid`. `If` then makes it false.
fn is_any_head_on_an_item(moves: Query<&Move>, grid: If<Res<Grid>>) -> bool {
    let mut heads = moves.iter().filter_map(|made| made.to);
    heads.any(|head| grid.at(head, Tier::Item).is_some())
}

/// For each head on food: the food goes, the player scores, and the rest of the app is told.
fn eat(
    mut eaters: Eaters,
    foods: Foods,
    rules: Res<Rules>,
    mut pieces: Pieces,
    mut meals: MessageWriter<Ate>,
    mut bites: Local<Vec<Bite>>,
) {
    find_bites(&eaters, &foods, &pieces, &mut bites);
    while let Some(bite) = bites.pop() {
        let points = bite.food.worth * rules.preset.points_per_apple;
        pieces.despawn(bite.piece);
        eaters.reward(&bite, points);
        meals.write(Ate {
            snake: bite.snake,
            cell: bite.cell,
            points,
            food: bite.food,
            drawn_as: bite.drawn_as,
        });
        clear_rest_of_serving(&bite, &foods, &mut pieces);
    }
}

/// One snake's head, on one piece of food.
#[derive(Clone, Copy)]
struct Bite {
    snake: usize,
    cell: Cell,
    piece: Entity,
    food: Edible,
    drawn_as: DrawnAs,
    is_harmful: bool,
}

/// The food on the board.
#[derive(SystemParam)]
struct Foods<'w, 's> {
    /// `Has` does not filter a query. It gives a `bool` that says whether the component is there.
    edibles: Query<'w, 's, (&'static Edible, &'static DrawnAs, Has<Harmful>)>,
    servings: Query<'w, 's, (Entity, &'static Serving)>,
}

/// Lists the bites, with the first snake's on top. All are found before any food is removed, so
/// that the order of the snakes never matters.
fn find_bites(eaters: &Eaters, foods: &Foods, pieces: &Pieces, bites: &mut Vec<Bite>) {
    for (snake, made, _) in &eaters.snakes {
        if let Some(cell) = made.to
            && let Some(piece) = pieces.grid().at(cell, Tier::Item)
            && let Ok((&food, &drawn_as, is_harmful)) = foods.edibles.get(piece)
        {
            bites.push(Bite {
                snake: snake.index,
                cell,
                piece,
                food,
                drawn_as,
                is_harmful,
            });
        }
    }
    bites.sort_unstable_by_key(|bite| Reverse(bite.snake));
}

/// The snakes, and the counts that a meal changes.
#[derive(SystemParam)]
struct Eaters<'w, 's> {
    /// With an `Option`, a query also gives the entities that lack that component.
    snakes: Query<
        'w,
        's,
        (
            &'static Snake,
            &'static mut Move,
            Option<&'static mut Score>,
        ),
    >,
    rules: Res<'w, Rules>,
    progress: ResMut<'w, Progress>,
}

impl Eaters<'_, '_> {
    /// Scores a bite, and notes it in `Move` for the later stages.
    ///
    /// A player's seat has one snake, but two in the `mirror` mode. Those two share their meals,
    /// and when each bites an apple in the same step, that counts as one apple.
    fn reward(&mut self, bite: &Bite, points: u32) {
        let seat = self.rules.seat_of(bite.snake);
        for (snake, mut made, score) in &mut self.snakes {
            if self.rules.seat_of(snake.index) != seat {
                continue;
            }
            let is_counted_already = bite.food.is_apple && made.ate_apple;
            if !is_counted_already && let Some(mut score) = score {
                score.points += points;
                if bite.food.is_apple {
                    score.apples += 1;
                    self.progress.count_apple();
                }
            }
            made.ate = true;
            made.ate_apple |= bite.food.is_apple;
            made.ate_harmful |= bite.is_harmful;
        }
        self.progress.is_unsettled = true;
    }
}

/// Some modes serve an apple with other pieces, such as its poison. They go when it is eaten.
fn clear_rest_of_serving(bite: &Bite, foods: &Foods, pieces: &mut Pieces) {
    if !bite.food.is_apple {
        return;
    }
    let Ok((_, eaten)) = foods.servings.get(bite.piece) else {
        return;
    };
    for (piece, serving) in &foods.servings {
        if serving == eaten {
            pieces.despawn(piece);
        }
    }
}
