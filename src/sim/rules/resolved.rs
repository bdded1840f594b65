//! What a player asked for, and the rules of one game that come of it.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Resource;

use super::options::{MAX_ON_ONE_SCREEN, SEED, Spec};
use super::{Board, Cell, Edition, Level, OptionValue, Options, Preset, Start, Tile};

/// What a player asked for. `setup::resolve` checks it, and turns it into `Rules`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub options: Options,
    pub level: Option<Arc<Level>>,
}

impl From<Options> for Setup {
    fn from(options: Options) -> Self {
        Self {
            options,
            level: None,
        }
    }
}

/// How well a rival plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Easy,
    Normal,
    Hard,
}

/// Who steers a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Steerer {
    Person,
    Autopilot,
    /// Another program.
    Bot,
    Rival(Skill),
}

/// A set-up that is known to work.
///
/// A Bevy resource is a value that the world holds once. Any system gets the rules of the game
/// that is being played by taking a `Res<Rules>`.
#[derive(Resource, Clone, Debug)]
pub struct Rules {
    pub setup: Setup,
    /// The options that count. The player's beat the level's, and those beat the preset's.
    pub options: Options,
    /// A new game has the newest edition that matters to it. A replay has the one that it names.
    pub edition: Edition,
    pub preset: &'static Preset,
    pub board: Arc<Board>,
    /// The time between two steps, as the game begins.
    pub step: Duration,
    /// The length that each snake starts with.
    pub length: u32,
    /// Who steers from each seat. A seat has one snake, unless a rule adds a twin.
    pub steerers: Vec<Steerer>,
    /// For each seat, the name of its person if that one plays elsewhere. Empty for a local game.
    pub guests: Vec<Option<String>>,
    pub(crate) starts: Vec<Start>,
    /// Whether the seed chooses the first heading.
    pub(crate) heading_is_drawn: bool,
    /// The option of each optional rule that makes a difference, in the order in which they act.
    pub(crate) options_in_force: Vec<&'static Spec>,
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

    /// The name of the person in that seat, if they play on another machine.
    pub fn guest(&self, seat: usize) -> Option<&str> {
        self.guests.get(seat)?.as_deref()
    }

    /// The indices of the snakes that people steer here.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.steerers.len()).filter(|index| {
            self.steerers[*index] == Steerer::Person && self.guest(*index).is_none()
        })
    }

    /// Whether someone at this screen steers a snake. The replay of a full room has more people than
    /// one screen could have had, and then none of them counts.
    pub fn is_steered_here(&self, snake: usize) -> bool {
        let is_person = self.steerers.get(snake) == Some(&Steerer::Person);
        is_person && self.guest(snake).is_none() && self.people().count() <= MAX_ON_ONE_SCREEN
    }

    /// Whether a cell is floor on which chance never puts an apple.
    pub fn is_barren(&self, cell: Cell) -> bool {
        self.board.tile(cell) == Tile::Floor && !self.board.is_apple_cell(cell)
    }

    /// The name and value of each optional rule that makes a difference.
    pub fn optional_rules(&self) -> impl Iterator<Item = (&'static str, &OptionValue)> {
        self.options_in_force.iter().filter_map(|option| {
            let value = self.options.value(option)?;
            Some((option.name, value))
        })
    }

    /// A text that is equal for two set-ups exactly when they are the same game, whatever the seed
    /// and whoever steers. Saved scores are filed under it, so a new rule may only add to the keys
    /// of games that switch it on.
    pub fn key(&self) -> String {
        let start = self.starts[0];
        let heading = if self.heading_is_drawn {
            "any"
        } else {
            start.heading.name()
        };
        let mut parts = vec![
            format!("{}x{}", self.board.width, self.board.height),
            format!("{}us", self.step.as_micros()),
            format!("{}@{}:{heading}", self.length, start.head),
            format!("{}pt", self.preset.points_per_apple),
        ];
        if let Some(level) = self.level() {
            parts.push(level.map_key());
        }
        for (name, value) in self.optional_rules() {
            parts.push(format!("{name}={value}"));
        }
        if self.is_versus() {
            parts.push(format!("snakes={}", self.steerers.len()));
        }
        parts.join(" ")
    }
}
