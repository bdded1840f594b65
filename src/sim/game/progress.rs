//! How far the game has come, and how it has ended.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::prelude::*;

/// The number that all of a game's chance comes from.
///
/// The seed is a resource of its own, so that a system's parameters show whether it could foresee
/// the apples. No pilot asks for it.
#[derive(Resource, Clone, Copy)]
pub struct Seed(pub u64);

/// The counts and the outcome of the current game.
#[derive(Resource, Clone, Debug, Default)]
pub struct Progress {
    /// The number of the current step, from 1. This is 0 while the board is laid out.
    pub step: u32,
    /// How long the next step takes.
    pub step_time: Duration,
    /// How long the steps so far have taken together.
    pub time: Duration,
    /// How many apples all the snakes have eaten together.
    pub apples_eaten: u32,
    /// How many apples had been eaten before this step.
    pub(super) apples_before: u32,
    /// The step on which an apple was last eaten.
    pub last_meal_step: u32,
    /// Whether this step has changed what there is to eat, or what stands in its way. The costly
    /// checks that food can be reached only run then.
    pub is_unsettled: bool,
    pub outcome: Outcome,
    /// Who has won, and why. Unlike `outcome`, this is set as soon as all the people are out.
    pub decision: Option<(Outcome, Ending)>,
    /// No step runs past this one. A replay, for one, ends where its recording did.
    pub last_step: Option<u32>,
}

impl Progress {
    pub fn can_step(&self) -> bool {
        let has_steps_left = self.last_step.is_none_or(|last| self.step < last);
        self.outcome == Outcome::Playing && has_steps_left
    }

    /// The apples eaten in the current step, each by its number in the whole game, from 1.
    pub fn apples_just_eaten(&self) -> RangeInclusive<u32> {
        self.apples_before + 1..=self.apples_eaten
    }

    pub(super) fn begin_step(&mut self) {
        self.step += 1;
        self.time += self.step_time;
        self.apples_before = self.apples_eaten;
        self.is_unsettled = false;
    }

    pub(super) fn count_apple(&mut self) {
        self.apples_eaten += 1;
        self.last_meal_step = self.step;
    }
}

/// The checksum leaves out where the game is to stop, so that a game and its replay agree.
impl Hash for Progress {
    fn hash<H: Hasher>(&self, sum: &mut H) {
        (self.step, self.step_time, self.time).hash(sum);
        (self.apples_eaten, self.last_meal_step, self.outcome).hash(sum);
    }
}

/// How a game stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outcome {
    #[default]
    Playing,
    Lost,
    /// The snake with this index has won.
    Won(usize),
    Draw,
}

impl Outcome {
    /// The `outcome` in the JSON state and in replays.
    pub fn name(self) -> &'static str {
        match self {
            Self::Playing => "playing",
            Self::Lost => "lost",
            Self::Won(_) => "won",
            Self::Draw => "draw",
        }
    }

    pub fn winner(self) -> Option<usize> {
        match self {
            Self::Won(index) => Some(index),
            _ => None,
        }
    }
}

/// Why a game has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The only snake has died or, in versus, all but one at most.
    Crash,
    /// A snake has eaten the target's number of apples.
    Goal,
    /// The snakes cover every cell where an apple could appear.
    FullBoard,
    /// The time limit has been reached.
    Time,
    /// No snake has eaten for a long time.
    Stalemate,
    /// Only the computer's rivals are left.
    PeopleOut,
}
