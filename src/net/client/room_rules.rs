//! The rules of a room, as its maker sends them to the others.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::net::protocol::{RulesOffer, SEATS};
use crate::sim::rules::options::{AUTOPILOT, LEVEL, MAX_ON_ONE_SCREEN, PLAYERS, RIVALS, SEED};
use crate::sim::rules::{Level, LevelSource, Options, Rules, Setup};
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

    /// The rules as the server keeps them. A level may have starts for fewer than four people.
    pub(super) fn offer(&self) -> RulesOffer {
        let most_people = (1..=SEATS).rfind(|people| self.rules_for(*people).is_ok());
        RulesOffer {
            text: serde_json::to_string(self).expect("options have only text keys"),
            seats: most_people.unwrap_or(SEATS) as u8,
        }
    }

    /// The rules of a round for this many people. Rivals get only the seats that are left.
    pub fn rules_for(&self, people: usize) -> Result<Rules, RulesError> {
        let mut level = None;
        let mut level_options = Options::default();
        if let Some(text) = &self.level {
            let read = read_level_from(LevelSource::Room, text.as_bytes())?;
            level_options = read.options.clone();
            level = Some(Arc::new(read));
        }
        let wanted_rivals = self.options.get(&RIVALS).or(level_options.get(&RIVALS));
        let free_seats = MAX_ON_ONE_SCREEN.saturating_sub(people) as u32;

        let mut options = self.options.clone();
        options.set(&PLAYERS, people as u32);
        options.set(&RIVALS, wanted_rivals.unwrap_or(0).min(free_seats));
        options.remove(&SEED);
        options.remove(&AUTOPILOT);
        if level_options.is_on(&AUTOPILOT) {
            options.set(&AUTOPILOT, false);
        }
        resolve(&Setup { options, level })
    }
}

fn id_of(level: &Level) -> String {
    match catalogue::all().find(|entry| *entry.level == *level) {
        Some(entry) => entry.id.into(),
        None => level.name.clone(),
    }
}
