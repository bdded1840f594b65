//! How far the game has come, and how it has ended.

use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::time::Duration;

use bevy::prelude::*;

/// Apart from the rules, so that a system's arguments show whether it could foresee apples.
#[derive(Resource, Clone, Copy)]
pub struct Seed(pub u64);

#[derive(Resource, Clone, Debug, Default)]
pub struct Progress {
    pub step: u32,
    /// How long the next step takes.
    pub step_time: Duration,
    /// The sum of the steps so far.
    pub time: Duration,
    /// By all snakes together.
    pub apples_eaten: u32,
    /// As many as had been eaten before this step.
    pub(super) apples_before: u32,
    pub last_meal_step: u32,
    /// This step has changed what there is to eat, or what stands in its way.
    pub is_unsettled: bool,
    pub outcome: Outcome,
    /// Who has won, and why. Unlike `outcome`, it is set as soon as all the people are out.
    pub decision: Option<(Outcome, Ending)>,
    /// No step runs past this one: a replay ends where its recording did.
    pub last_step: Option<u32>,
}

impl Progress {
    pub fn can_step(&self) -> bool {
        self.outcome == Outcome::Playing && self.last_step.is_none_or(|last| self.step < last)
    }

    /// The apples eaten in the current step, each by its number in the whole game, from 1.
    pub fn apples_just_eaten(&self) -> RangeInclusive<u32> {
        self.apples_before + 1..=self.apples_eaten
    }

    pub(super) fn begin_step(&mut self) {
        self.step += 1;
        self.time += self.step_time;
        (self.apples_before, self.is_unsettled) = (self.apples_eaten, false);
    }
}

/// Leaves out where the game is to stop, so that a game and its replay have the same sum.
impl Hash for Progress {
    fn hash<H: Hasher>(&self, sum: &mut H) {
        (self.step, self.step_time, self.time).hash(sum);
        (self.apples_eaten, self.last_meal_step, self.outcome).hash(sum);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Outcome {
    #[default]
    Playing,
    Lost,
    /// With the index of the winner.
    Won(usize),
    Draw,
}

impl Outcome {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Crash,
    Goal,
    FullBoard,
    Stalemate,
    /// Only rivals are left.
    PeopleOut,
}
