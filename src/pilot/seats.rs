//! Chooses a pilot for each snake that no person steers, and asks it for a turn before every step.

use bevy::prelude::*;

use super::dice::Dice;
use super::field::Field;
use super::fill::Filler;
use super::forager::Forager;
use super::hunter::Hunter;
use super::novice::Novice;
use super::sight::Sight;
use crate::game::{Game, Hook, Snake, TurnQueue};
use crate::rules::options::SPROUTING_WALLS;
use crate::rules::{Cell, Skill, Steerer};

pub fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, press_turns.in_set(Hook::Steer));
}

#[derive(Component)]
enum Pilot {
    Filler(Filler),
    Novice(Novice, Field),
    Forager(Forager, Field),
    Hunter(Hunter, Field),
}

/// Gives a pilot to each snake of the game just started in `world` that no person steers.
pub fn take_seats(world: &mut World) {
    world
        .run_system_cached(seat_pilots)
        .expect("a game has been started");
}

fn seat_pilots(
    snakes: Query<(Entity, &Snake)>,
    game: Res<Game>,
    sight: Sight,
    mut commands: Commands,
) {
    let board = &game.board;
    let stays_open =
        game.level().is_none() && !game.is_versus() && !game.options.is_on(&SPROUTING_WALLS);
    for (entity, snake) in &snakes {
        let dice = Dice::for_snake(snake.index);
        let pilot = match game.steerers[snake.index] {
            Steerer::Person => continue,
            Steerer::Autopilot if stays_open => {
                let body: Vec<Cell> = sight.cells_of(snake).collect();
                let (heading, growing) = (snake.heading, snake.growing);
                Pilot::Filler(Filler::new(
                    board.width,
                    board.height,
                    &body,
                    heading,
                    growing,
                ))
            }
            Steerer::Rival(Skill::Easy) => Pilot::Novice(Novice::new(dice), Field::new(board)),
            Steerer::Autopilot | Steerer::Rival(Skill::Hard) if game.is_versus() => {
                Pilot::Hunter(default(), Field::new(board))
            }
            Steerer::Autopilot | Steerer::Rival(_) => {
                Pilot::Forager(Forager::new(dice), Field::new(board))
            }
        };
        commands.entity(entity).insert(pilot);
    }
}

fn press_turns(mut pilots: Query<(&Snake, &mut Pilot, &mut TurnQueue)>, sight: Sight) {
    for (snake, mut pilot, mut queue) in &mut pilots {
        if !snake.is_alive() {
            continue;
        }
        let me = snake.index;
        let turn = match &mut *pilot {
            Pilot::Filler(filler) => filler.steer(snake.body.len(), snake.growing, &sight.apples()),
            Pilot::Novice(novice, field) => novice.steer(sight.copy_to(field), me),
            Pilot::Forager(forager, field) => forager.steer(sight.copy_to(field), me),
            Pilot::Hunter(hunter, field) => hunter.steer(sight.copy_to(field), me),
        };
        queue.press(turn, snake);
    }
}
