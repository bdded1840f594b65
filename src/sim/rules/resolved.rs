//! What a player asked for, and the rules of one game that come of it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Resource;

use super::options::SEED;
use super::{Board, Cell, Level, Options, Preset, Start};

/// What a player asked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub options: Options,
    pub level: Option<Arc<Level>>,
}

impl From<Options> for Setup {
    fn from(options: Options) -> Self {
        let level = None;
        Self { options, level }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steerer {
    Person,
    Autopilot,
    /// Another program.
    Bot,
    Rival(Skill),
}

/// A set-up that is known to work. As a resource, it is that of the game on the board.
#[derive(Resource, Clone, Debug)]
pub struct Rules {
    pub setup: Setup,
    /// The set-up's options over the level's over the preset's; optional rules read theirs here.
    pub options: Options,
    pub preset: &'static Preset,
    pub board: Arc<Board>,
    pub step: Duration,
    pub length: u32,
    /// One for each seat, which is one snake unless a rule adds another.
    pub steerers: Vec<Steerer>,
    /// For each seat, the name of its person if that one plays elsewhere. Empty for a local game.
    pub guests: Vec<Option<String>>,
    pub(crate) starts: Vec<Start>,
    pub(crate) heading_is_drawn: bool,
}

impl Rules {
    /// The seed that was asked for, if any.
    pub fn seed(&self) -> Option<u64> {
        self.options.get(&SEED)
    }

    pub fn level(&self) -> Option<&Level> {
        self.setup.level.as_deref()
    }

    /// The apples that a level places before the first step.
    pub fn first_apples(&self) -> &[Cell] {
        self.level().map_or(&[], |level| &level.apples)
    }

    /// The seat that a snake is steered from.
    pub fn seat_of(&self, snake: usize) -> usize {
        snake.min(self.steerers.len() - 1)
    }

    /// Whether a rule has added a snake to the last seat.
    pub fn has_twin(&self) -> bool {
        self.starts.len() > self.steerers.len()
    }

    pub fn is_versus(&self) -> bool {
        self.steerers.len() > 1
    }

    pub fn has_people(&self) -> bool {
        self.steerers.contains(&Steerer::Person)
    }

    pub fn guest(&self, seat: usize) -> Option<&str> {
        self.guests.get(seat)?.as_deref()
    }

    /// The indices of the snakes that people steer here.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.steerers.len()).filter(|index| {
            self.steerers[*index] == Steerer::Person && self.guest(*index).is_none()
        })
    }
}
