//! Chooses a pilot for each snake that no person steers, and asks it for a turn before every step.

use bevy::prelude::*;

use super::field::{Field, Food};
use super::fill::Filler;
use super::forager::Forager;
use super::hunter::Hunter;
use super::novice::Novice;
use super::sight::Sight;
use crate::game::optional::RULES;
use crate::game::{CaptureApp, Hook, NewGame, Occasion, Settled, Snake, TurnQueue};
use crate::rules::options::BASIC;
use crate::rules::streams::{Purpose, stream};
use crate::rules::{Cell, Rules, Skill, Steerer, Value};

pub fn plugin(app: &mut App) {
    app.capture_unsummed::<Pilot>()
        .add_systems(NewGame, seat_pilots.in_set(Settled))
        .add_systems(FixedUpdate, press_turns.in_set(Hook::Steer));
}

#[derive(Component, Clone)]
enum Pilot {
    Filler(Filler),
    Novice(Novice, Field),
    Forager(Forager, Field),
    Hunter(Hunter, Field),
}

/// The filler's plan only holds alone on an open board, under rules that it is known to suit.
pub fn suits_filler(rules: &Rules) -> bool {
    let suited = RULES
        .iter()
        .filter(|rule| rule.suits_filler)
        .map(|rule| rule.option);
    let known: Vec<&str> = suited.chain(BASIC).map(|spec| spec.name).collect();
    let mut in_force = rules
        .options
        .iter()
        .filter(|(_, value)| **value != Value::Switch(false));
    rules.level().is_none() && !rules.is_versus() && in_force.all(|(name, _)| known.contains(&name))
}

fn seat_pilots(
    snakes: Query<(Entity, &Snake)>,
    (rules, occasion): (Res<Rules>, Res<Occasion>),
    sight: Sight,
    mut commands: Commands,
) {
    let board = &rules.board;
    for (entity, snake) in snakes
        .iter()
        .filter(|_| !matches!(*occasion, Occasion::Replay(_)))
    {
        // The same in every game; two snakes with one sequence would mirror each other for ever.
        let dice = stream(0, Purpose::named("pilot"), snake.index as u64);
        let pilot = match rules.steerers[snake.index] {
            Steerer::Person => continue,
            Steerer::Autopilot if suits_filler(&rules) => {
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
            Steerer::Autopilot | Steerer::Rival(Skill::Hard) if rules.is_versus() => {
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
            Pilot::Filler(filler) => filler.steer(
                snake.body.len(),
                snake.growing,
                &sight.cells_with(Food::Apple),
            ),
            Pilot::Novice(novice, field) => novice.steer(sight.copy_to(field), me),
            Pilot::Forager(forager, field) => forager.steer(sight.copy_to(field), me),
            Pilot::Hunter(hunter, field) => hunter.steer(sight.copy_to(field), me),
        };
        queue.press(turn, snake);
    }
}
