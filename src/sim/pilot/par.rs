//! How few steps a level must be won in, for two stars and for three.

use super::seats::plugin;
use crate::sim::game::Outcome;
use crate::sim::game::modes::target::TARGET;
use crate::sim::rules::{Rules, Steerer};
use crate::sim::simulation::Simulation;

/// The pars, in percent of the steps that the autopilot takes.
const THREE_STARS_PERCENT: u32 = 102;
const TWO_STARS_PERCENT: u32 = 135;
/// No level of the campaigns takes the autopilot nearly this long.
const MOST_STEPS: u32 = 3000;

/// The most steps for three stars and for two. Steps are counted and not seconds, so that every
/// speed can earn them all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    pub three_stars: u32,
    pub two_stars: u32,
}

impl Par {
    /// Lets the autopilot play the same game. Some seeds lay their apples much further apart than
    /// others, so no one number would be fair.
    pub fn of(rules: &Rules, seed: u64) -> Self {
        let mut piloted = rules.clone();
        piloted.steerers[0] = Steerer::Autopilot;
        let mut game = Simulation::new(plugin);
        game.start(piloted, seed);
        while game.progress().can_step() && game.progress().step < MOST_STEPS {
            game.step();
        }
        let progress = game.progress();
        let mut steps = progress.step;
        if progress.outcome != Outcome::Won(0) {
            // The apples that the autopilot did not live to eat count as long as its others took.
            let target = rules.options.get(&TARGET).unwrap_or(1);
            steps = steps * target / progress.apples_eaten.max(1);
        }
        Self {
            three_stars: steps * THREE_STARS_PERCENT / 100,
            two_stars: steps * TWO_STARS_PERCENT / 100,
        }
    }

    /// The stars for a win in this many steps.
    pub fn stars(self, steps: u32) -> u8 {
        if steps <= self.three_stars {
            3
        } else if steps <= self.two_stars {
            2
        } else {
            1
        }
    }
}
