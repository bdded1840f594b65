//! Picks a seed whose first apple lies straight ahead. No rule changes, so the game replays as any other.

use std::ops::RangeInclusive;

use crate::sim::game::modes::in_force;
use crate::sim::game::{Score, first_choice_of_cell};
use crate::sim::rules::{Cell, Rules};
use crate::sim::simulation::Simulation;

/// The apple should be this many steps from the head.
const DISTANCE: RangeInclusive<usize> = 3..=6;
/// After the apple, there should be this many cells in which to turn.
const ROOM_TO_TURN: usize = 2;
/// On the largest board, one seed in 16,000 puts the apple on one of four cells.
const MOST_SEEDS: u64 = 200_000;
/// A rehearsal lays out a whole game, which takes a while on a large board.
const MOST_REHEARSALS: usize = 12;

/// Looks at the seeds from `first_seed` on. If none will do, `first_seed` itself is returned.
pub fn seed_with_apple_ahead(rules: &Rules, first_seed: u64) -> u64 {
    let seeds = (0..MOST_SEEDS).map(|offset| first_seed.wrapping_add(offset));
    let mut promising = seeds.filter(|seed| is_apple_drawn_ahead(rules, *seed));
    let is_plain = in_force(&rules.options).all(|rule| rule.suits_filler);
    if is_plain {
        return promising.next().unwrap_or(first_seed);
    }
    // A mode may move the apple, or put a shield or a lock in the way.
    let mut game = Simulation::new(());
    let mut rehearsed = promising.take(MOST_REHEARSALS);
    rehearsed
        .find(|seed| eats_going_straight(&mut game, rules, *seed))
        .unwrap_or(first_seed)
}

fn is_apple_drawn_ahead(rules: &Rules, seed: u64) -> bool {
    let Some(apple) = first_choice_of_cell(&rules.board, seed) else {
        return false;
    };
    let head = rules.starts[0].head;
    // This is quick, and rules out nearly every seed.
    if apple.x != head.x && apple.y != head.y {
        return false;
    }
    let (heading, _) = rules.starting_bodies(seed)[0];
    let mut ahead: Vec<Cell> = Vec::new();
    let mut cell = head.toward(heading);
    while rules.board.contains(cell) {
        ahead.push(cell);
        cell = cell.toward(heading);
    }
    let farthest = ahead
        .len()
        .saturating_sub(ROOM_TO_TURN)
        .clamp(1, *DISTANCE.end());
    let nearest = farthest.min(*DISTANCE.start());
    (nearest..=farthest).any(|steps| ahead.get(steps - 1) == Some(&apple))
}

fn eats_going_straight(game: &mut Simulation, rules: &Rules, seed: u64) -> bool {
    game.start(rules.clone(), seed);
    for _ in 0..*DISTANCE.end() {
        game.step();
        let mut scores = game.world.query::<&Score>();
        if scores.iter(&game.world).any(|score| score.apples > 0) {
            return true;
        }
    }
    false
}
