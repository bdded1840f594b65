//! Chooses a pilot for each snake that no person steers, and asks it for a turn before every step.

use bevy::prelude::*;

use super::circuit::Circuit;
use super::field::{Field, Food};
use super::fill::Filler;
use super::forager::Forager;
use super::hunter::Hunter;
use super::novice::Novice;
use super::sight::Sight;
use super::tour::find_tour;
use super::tourist::Tourist;
use crate::sim::game::modes::target::TARGET;
use crate::sim::game::modes::{RULES, in_force};
use crate::sim::game::{
    CaptureApp, NewGame, RunKind, Score, Settled, Snake, SnakeTraits, TurnQueue, Turns,
};
use crate::sim::rules::options::BASIC;
use crate::sim::rules::streams::{Purpose, stream};
use crate::sim::rules::{Cell, Rules, Skill, Steerer, Value};

pub fn plugin(app: &mut App) {
    app.capture_unsummed::<Pilot>()
        .add_systems(NewGame, seat_pilots.in_set(Settled))
        .add_systems(FixedUpdate, press_turns.in_set(Turns::Steer));
}

#[derive(Component, Clone)]
enum Pilot {
    Filler(Filler),
    Circuit(Circuit),
    Tourist(Tourist),
    Novice(Novice),
    Forager(Forager),
    Hunter(Hunter),
}

/// All pilots share it, because each takes back the moves that it tries.
#[derive(Resource)]
struct Scratch(Option<Field>);

/// The filler's plan only holds alone on an open board, under rules that it is known to suit.
pub fn suits_filler(rules: &Rules) -> bool {
    rules.level().is_none() && is_plain(rules)
}

/// A tour is slow, so it is kept for a level of which most has to be filled.
fn tour_to_take(rules: &Rules) -> Option<Vec<Cell>> {
    let is_long = rules
        .options
        .get(&TARGET)
        .is_none_or(|target| 2 * target as usize > rules.board.apple_cells().len());
    (is_long && is_plain(rules)).then(|| find_tour(&rules.board))?
}

fn is_plain(rules: &Rules) -> bool {
    let suited = RULES
        .iter()
        .filter(|rule| rule.suits_filler)
        .map(|rule| rule.option);
    let known: Vec<&str> = suited.chain(BASIC).map(|spec| spec.name).collect();
    let mut in_force = rules
        .options
        .iter()
        .filter(|(_, value)| **value != Value::Switch(false));
    !rules.is_versus() && in_force.all(|(name, _)| known.contains(&name))
}

fn seat_pilots(
    snakes: Query<(Entity, &Snake), With<Score>>,
    (rules, run_kind): (Res<Rules>, Res<RunKind>),
    sight: Sight,
    mut commands: Commands,
) {
    let board = &rules.board;
    let is_restless = in_force(&rules.options).any(|rule| !rule.suits_filler);
    commands.insert_resource(Scratch(None));
    for (entity, snake) in snakes
        .iter()
        .filter(|_| !matches!(*run_kind, RunKind::Replay(_)))
    {
        // The same in every game; two snakes with one sequence would mirror each other for ever.
        let dice = stream(0, Purpose::named("pilot"), snake.index as u64);
        let pilot = match rules.steerers[snake.index] {
            Steerer::Person | Steerer::Bot => continue,
            Steerer::Autopilot if suits_filler(&rules) => {
                let body: Vec<Cell> = sight.cells_of(snake).collect();
                let (heading, growing) = (snake.heading, snake.growing);
                let apples = sight.cells_with(Food::Apple).len();
                match Circuit::where_needed(board, &body, heading, growing, apples) {
                    Some(circuit) => Pilot::Circuit(circuit),
                    None => Pilot::Filler(Filler::new(
                        board.width,
                        board.height,
                        &body,
                        heading,
                        growing,
                    )),
                }
            }
            Steerer::Autopilot if let Some(tour) = tour_to_take(&rules) => {
                Pilot::Tourist(Tourist::new(board, &tour, Forager::new(dice, true)))
            }
            Steerer::Rival(Skill::Easy) => Pilot::Novice(Novice::new(dice)),
            Steerer::Autopilot | Steerer::Rival(Skill::Hard) if rules.is_versus() => {
                Pilot::Hunter(default())
            }
            Steerer::Autopilot | Steerer::Rival(_) => {
                Pilot::Forager(Forager::new(dice, is_restless))
            }
        };
        commands.entity(entity).insert(pilot);
    }
}

fn press_turns(
    mut pilots: Query<(&Snake, &mut Pilot, &mut TurnQueue)>,
    sight: Sight,
    (rules, traits, mut scratch): (Res<Rules>, Res<SnakeTraits>, ResMut<Scratch>),
) {
    let mut is_copied = false;
    for (snake, mut pilot, mut queue) in pilots.iter_mut().filter(|(snake, ..)| snake.is_alive()) {
        let me = snake.index;
        let field = scratch.0.get_or_insert_with(|| Field::new(&rules, *traits));
        let on_tour = match &mut *pilot {
            Pilot::Tourist(tourist) => {
                tourist.steer(&rules.board, sight.cells_of(snake), snake.growing)
            }
            _ => None,
        };
        let needs_field =
            on_tour.is_none() && !matches!(*pilot, Pilot::Filler(_) | Pilot::Circuit(_));
        if needs_field && !std::mem::replace(&mut is_copied, true) {
            sight.copy_to(field);
        }
        let apples = || sight.cells_with(Food::Apple);
        let turn = match &mut *pilot {
            Pilot::Filler(filler) => filler.steer(snake.body.len(), snake.growing, &apples()),
            Pilot::Circuit(circuit) => circuit.steer(snake, &sight),
            Pilot::Tourist(tourist) => on_tour.unwrap_or_else(|| tourist.forager.steer(field, me)),
            Pilot::Novice(novice) => novice.steer(field, me),
            Pilot::Forager(forager) => forager.steer(field, me),
            Pilot::Hunter(hunter) => hunter.steer(field, me),
        };
        // A rule may have held its last turn back.
        queue.clear();
        queue.press(turn, snake);
    }
}
