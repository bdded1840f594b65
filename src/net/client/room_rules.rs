//! The rules of a room, as its maker sends them to the others.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::net::protocol::{RulesOffer, SEATS};
use crate::sim::game::modes::respawn::RESPAWN;
use crate::sim::rules::options::{AUTOPILOT, LEVEL, MAX_SNAKES, PLAYERS, PRESET, RIVALS, SEED};
use crate::sim::rules::{Level, LevelSource, Options, Preset, Rules, Setup};
use crate::sim::setup::{RulesError, catalogue, read_level_from, resolve, with_built_in_level};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomRules {
    pub options: Options,
    /// The text of a level file.
    level: Option<String>,
    /// The id of that level if it is built in, and else its name.
    level_id: Option<String>,
}

impl RoomRules {
    pub fn of(setup: &Setup) -> Self {
        Self {
            options: setup.options.clone(),
            level: setup.level.as_ref().map(|level| level.to_string()),
            level_id: setup.level.as_deref().map(id_of),
        }
    }

    /// The options as a menu shows them, which is with the level among them.
    pub fn choices(&self) -> Options {
        let mut options = self.options.clone();
        if let Some(id) = &self.level_id {
            options.set(&LEVEL, id.clone());
        }
        options
    }

    /// The rules after a menu has changed their `choices`. A level from a file stays if it is chosen.
    pub fn with_choices(&self, mut options: Options) -> Result<Self, RulesError> {
        if options.get(&LEVEL) != self.level_id {
            return Ok(Self::of(&with_built_in_level(options)?));
        }
        options.remove(&LEVEL);
        Ok(Self {
            options,
            ..self.clone()
        })
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// The rules as the server keeps them. A level may have starts for fewer people than the most.
    pub(super) fn offer(&self) -> RulesOffer {
        let most = self.most_snakes();
        let most_people = (1..=most).rfind(|people| self.rules_for(*people).is_ok());
        RulesOffer {
            text: serde_json::to_string(self).expect("options have only text keys"),
            seats: most_people.unwrap_or(most) as u8,
            is_arena: self.is_arena(),
        }
    }

    pub fn is_arena(&self) -> bool {
        let level = self.read_level().ok().flatten();
        makes_arena(&self.given_options(level.as_deref()))
    }

    /// How many snakes a round can have.
    pub fn most_snakes(&self) -> usize {
        if self.is_arena() { MAX_SNAKES } else { SEATS }
    }

    /// The rules of a round for this many people. Rivals get only the seats that are left.
    pub fn rules_for(&self, people: usize) -> Result<Rules, RulesError> {
        let level = self.read_level()?;
        let given = self.given_options(level.as_deref());
        let mut options = self.options.clone();
        options.set(&PLAYERS, people as u32);
        let wanted_rivals = given.get(&RIVALS);
        // Where no number is given, the arena's preset fills a small room up.
        if wanted_rivals.is_some() || !makes_arena(&given) {
            let free_seats = self.most_snakes().saturating_sub(people) as u32;
            options.set(&RIVALS, wanted_rivals.unwrap_or(0).min(free_seats));
        }
        options.remove(&SEED);
        options.remove(&AUTOPILOT);
        if level
            .as_ref()
            .is_some_and(|level| level.options.is_on(&AUTOPILOT))
        {
            options.set(&AUTOPILOT, false);
        }
        resolve(&Setup { options, level })
    }

    fn read_level(&self) -> Result<Option<Arc<Level>>, RulesError> {
        let Some(text) = &self.level else {
            return Ok(None);
        };
        let level = read_level_from(LevelSource::Room, text.as_bytes())?;
        Ok(Some(Arc::new(level)))
    }

    /// The room's own options, over those of its level.
    fn given_options(&self, level: Option<&Level>) -> Options {
        let of_level = level.map(|level| level.options.clone());
        of_level.unwrap_or_default().overridden_by(&self.options)
    }
}

/// Whether snakes come back in a game with these options, so that a whole room can play it at once.
pub fn makes_arena(options: &Options) -> bool {
    let preset = Preset::named(options.get(&PRESET).as_deref());
    options.get(&RESPAWN).unwrap_or(preset.is_arena())
}

fn id_of(level: &Level) -> String {
    match catalogue::all().find(|entry| *entry.level == *level) {
        Some(entry) => entry.id.into(),
        None => level.name.clone(),
    }
}
