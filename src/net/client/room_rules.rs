//! The rules of a room, as its maker sends them to the others.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::sim::rules::options::{AUTOPILOT, MAX_SNAKES, PLAYERS, RIVALS, SEED};
use crate::sim::rules::{Level, Options, Rules, Setup};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomRules {
    pub options: Options,
    /// A level file.
    level: Option<String>,
}

impl RoomRules {
    pub fn of(setup: &Setup) -> Self {
        Self {
            options: setup.options.clone(),
            level: setup.level.as_ref().map(|level| level.to_string()),
        }
    }

    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("options have only text keys")
    }

    /// People come before rivals, where there are not seats enough.
    pub fn rules_for(&self, people: usize) -> Result<Rules, String> {
        let level = self
            .level
            .as_ref()
            .map(|text| Level::read("The room's level", text.as_bytes()))
            .transpose();
        let level = level.map_err(|error| error.to_string())?.map(Arc::new);
        let wanted = self
            .options
            .get(&RIVALS)
            .or(level.as_ref().and_then(|level| level.options.get(&RIVALS)));
        let rivals = wanted
            .unwrap_or(0)
            .min(MAX_SNAKES.saturating_sub(people) as u32);
        let mut options = self
            .options
            .clone()
            .with(&PLAYERS, people as u32)
            .with(&RIVALS, rivals);
        options.remove(&SEED);
        options.remove(&AUTOPILOT);
        if level
            .as_ref()
            .is_some_and(|level| level.options.is_on(&AUTOPILOT))
        {
            options.set(&AUTOPILOT, false);
        }
        Setup { options, level }
            .resolve()
            .map_err(|error| error.to_string())
    }
}
