//! Plays rounds of the arena, and counts how the rivals of each skill fare.

use bevy::prelude::Messages;
use snake::internal::game::{Crashed, Snapshot};
use snake::internal::pilot;
use snake::internal::rules::{Rules, Skill, Steerer};
use snake::internal::simulation::Simulation;

pub const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

/// The totals of all the rivals of one skill, in all the rounds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub seats: u32,
    pub points: u32,
    pub wins: u32,
    pub crashes: u32,
    /// The crashes of other snakes into these.
    pub knock_outs: u32,
}

/// Returns a tally for each of `SKILLS`. Only rivals may play, and seeds count from 0.
pub fn play(rules: &Rules, rounds: u64) -> [Tally; 3] {
    let place_of = |seat: usize| {
        let is_its_skill = |skill: &Skill| rules.steerers[seat] == Steerer::Rival(*skill);
        SKILLS.iter().position(is_its_skill).expect("a rival")
    };
    let mut tallies = [Tally::default(); 3];
    let mut game = Simulation::new(pilot::plugin);
    for seed in 0..rounds {
        game.start(rules.clone(), seed);
        while game.progress().can_step() {
            game.step();
            for crashed in game.world.resource_mut::<Messages<Crashed>>().drain() {
                tallies[place_of(crashed.snake)].crashes += 1;
                if let Some(seat) = crashed.by {
                    tallies[place_of(seat)].knock_outs += 1;
                }
            }
        }
        let state = Snapshot::of(&mut game.world);
        for (seat, snake) in state.snakes.iter().enumerate() {
            let tally = &mut tallies[place_of(seat)];
            tally.seats += 1;
            tally.points += snake.score;
            tally.wins += u32::from(state.winner == Some(seat));
        }
    }
    tallies
}
