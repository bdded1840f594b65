//! `Dangers` and the pilots each say for themselves which moves are fatal. These tests try every
//! move in the real game, and so hold both to what `collision.rs` and the modes decide.

use std::cell::RefCell;
use std::collections::BTreeSet;

use bevy::prelude::*;
use proptest::prelude::*;
use proptest::test_runner::TestRunner;
use snake::internal::game::modes::warp_apples::WARP_APPLES;
use snake::internal::game::{
    Capture, Crash, Danger, Dangers, Face, Grid, Hardening, Harmful, Move, Obstacle, Pushable,
    Snake, Tier, TurnQueue,
};
use snake::internal::pilot;
use snake::internal::rules::{Cell, Direction, Rules};

use super::picture::{Table, resolve};
use super::random_play::step;
use super::strategies::{Case, config, mixed_cases, slips};

/// The moves are tried once in this many steps.
const STEPS_BETWEEN_TRIALS: usize = 2;

/// What was foreseen of one move by the first snake, and what came of it.
#[derive(Debug)]
struct Trial {
    way: Direction,
    danger: Danger,
    is_open_to_pilots: bool,
    /// Pilots also keep off poison, coats that will harden, and pushes that do not help.
    is_shunned_by_pilots: bool,
    death: Option<Crash>,
}

fn first_snake(world: &mut World) -> (Snake, Move) {
    let mut snakes = world.query::<(&Snake, &Move)>();
    let (snake, made) = snakes
        .iter(world)
        .find(|(snake, _)| snake.index == 0)
        .unwrap();
    (snake.clone(), *made)
}

/// A snake takes no press while poison steers it, or while it waits with a turn taken.
fn is_steerable(snakes: Query<(&Snake, &TurnQueue, Has<Face>)>) -> bool {
    snakes.iter().any(|(snake, queue, is_dizzy)| {
        snake.index == 0 && snake.is_alive() && !queue.is_held && !is_dizzy
    })
}

fn rate(In((snake, way)): In<(Snake, Direction)>, dangers: Dangers) -> Danger {
    dangers.of_move(&snake, way)
}

fn is_shunned(
    In(cell): In<Cell>,
    shunned: Query<(), Or<(With<Harmful>, With<Hardening>, With<Pushable>)>>,
    grid: Res<Grid>,
) -> bool {
    let mut pieces = [Tier::Item, Tier::Floor]
        .into_iter()
        .filter_map(|tier| grid.at(cell, tier));
    pieces.any(|piece| shunned.contains(piece))
}

fn try_every_move(table: &mut Table) -> Vec<Trial> {
    let rules = table.rules().clone();
    let [x, y] = table.head();
    let game = &mut table.game;
    if !game.world.run_system_cached(is_steerable).unwrap() {
        return Vec::new();
    }
    let before = Capture::of(&game.world);
    let open_ways = pilot::open_ways(&mut game.world, 0);
    let mut trials = Vec::new();
    for way in Direction::ALL {
        let (snake, _) = first_snake(&mut game.world);
        if way == snake.heading.opposite() && snake.body.len() > 1 {
            continue;
        }
        let world = &mut game.world;
        let danger = world.run_system_cached_with(rate, (snake, way)).unwrap();
        let aim = rules.board.landing(Cell::new(x, y), way);
        let mut is_shunned_by_pilots = world.run_system_cached_with(is_shunned, aim).unwrap();
        if rules.has_twin() {
            let twins_aim = rules.board.turned(aim);
            is_shunned_by_pilots |= world.run_system_cached_with(is_shunned, twins_aim).unwrap();
        }

        for mut queue in world.query::<&mut TurnQueue>().iter_mut(world) {
            queue.clear();
        }
        game.press(0, way);
        game.step();
        let (snake, made) = first_snake(&mut game.world);
        // After swapping its ends a snake waits in place, whichever way it faces.
        let has_waited = match snake.death {
            Some(crash) => crash.cell == made.from,
            None => made.old_tail.is_none() && !made.ate,
        };
        if !has_waited {
            trials.push(Trial {
                way,
                danger,
                is_open_to_pilots: open_ways.contains(&way),
                is_shunned_by_pilots,
                death: snake.death,
            });
        }
        before.restore(&mut game.world);
    }
    trials
}

fn is_foreseen(trial: &Trial, rules: &Rules) -> bool {
    let dies = trial.death.is_some();
    // `Dangers` does not foresee an opponent that comes out of a warp apple.
    let is_head_on = trial
        .death
        .is_some_and(|crash| crash.obstacle == Obstacle::HeadOn);
    if is_head_on && rules.is_versus() && rules.options.is_on(&WARP_APPLES) {
        return true;
    }
    let dangers_agree = match trial.danger {
        Danger::Death => dies,
        Danger::None | Danger::Cramped => !dies,
        Danger::Unsure => true,
    };
    let pilots_agree = if trial.is_open_to_pilots {
        !dies
    } else {
        dies || trial.is_shunned_by_pilots
    };
    // A pilot weighs what its opponents may do in another place.
    dangers_agree && (pilots_agree || rules.is_versus())
}

#[test]
fn dangers_and_pilots_foresee_exactly_the_moves_that_kill() {
    let causes = RefCell::new(BTreeSet::new());
    let games = (
        mixed_cases(prop_oneof![3 => Just(1), 1 => 2..=3usize]),
        slips(),
    );
    let result = TestRunner::new(config(60)).run(&games, |(case, slips): (Case, _)| {
        // These two forgive a fatal move.
        let words = format!("{} grace=no peaceful=no", case.words);
        let Ok(rules) = resolve(&words, case.map.as_deref()) else {
            return Ok(());
        };
        let mut table = Table::new(rules.clone(), case.seed);
        for slips in slips.chunks(STEPS_BETWEEN_TRIALS) {
            if !table.game.progress().can_step() {
                break;
            }
            for trial in try_every_move(&mut table) {
                prop_assert!(
                    is_foreseen(&trial, &rules),
                    "going {} gives {trial:?} in {:?}",
                    trial.way.name(),
                    table.state()
                );
                if let Some(crash) = trial.death {
                    causes.borrow_mut().insert(crash.obstacle.name());
                }
            }
            for slip in slips {
                step(&mut table, slip);
            }
        }
        Ok(())
    });
    result.unwrap();
    let every_cause = [
        "blast", "box", "edge", "head-on", "itself", "lock", "mine", "shield", "snake", "statue",
        "wall",
    ];
    assert_eq!(causes.into_inner(), BTreeSet::from(every_cause));
}

#[test]
fn pilots_foresee_what_kills_only_by_way_of_a_twin() {
    // On this board the twins start side by side, and a gap is never opposite a gap.
    for (words, moves, fatal_way) in [
        ("length=1", "", Direction::Up),
        ("length=8 holes", "....DL", Direction::Up),
        ("length=8 holes", "...DL", Direction::Up),
    ] {
        let rules = resolve(&format!("size=11x12 mirror {words}"), None).unwrap();
        let mut table = Table::new(rules.clone(), 1);
        table.remove_apples().play(moves);
        let trials = try_every_move(&mut table);
        let fatal = trials.iter().find(|trial| trial.way == fatal_way).unwrap();
        assert!(fatal.death.is_some(), "{words} {moves}: {fatal:?}");
        assert!(is_foreseen(fatal, &rules), "{words} {moves}: {fatal:?}");
    }
}
