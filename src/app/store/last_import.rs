//! What it takes to undo the last import, beside the copy that each changed table keeps.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Harvest;
use crate::app::settings::Settings;

/// The import that can still be undone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct LastImport {
    /// Each import has a larger id than those before it.
    pub id: u64,
    /// A checksum of the imported file. Importing that file again continues this import, so one
    /// that was cut short is still undone as a whole. Format 2 did not keep it.
    pub file: Option<u32>,
    /// The campaign levels that the player has won without the import.
    pub own_levels_won: BTreeSet<String>,
    /// The apples that the player has eaten without it.
    #[serde(default, skip_serializing_if = "Harvest::is_empty")]
    pub own_harvest: Harvest,
    /// The ids of the levels that the import added, each with its `changed_ms` at the time.
    pub levels: BTreeMap<u64, u64>,
    pub settings: Option<SettingsChange>,
    /// The ids of the friends' runs that the import added.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub friends: BTreeSet<u32>,
}

/// How an import changed the settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SettingsChange {
    pub before: Settings,
    /// Format 2 did not keep these.
    pub imported: Option<Settings>,
}

impl LastImport {
    /// Takes in what another window knows of the same import.
    pub fn merge(&mut self, other: Self) {
        self.own_levels_won.extend(other.own_levels_won);
        self.levels.extend(other.levels);
        self.friends.extend(other.friends);
        self.settings = self.settings.take().or(other.settings);
    }
}

impl SettingsChange {
    /// Puts back each setting that the player has not changed since the import.
    pub fn undo(self, settings: &mut Settings) {
        match self.imported {
            Some(imported) => settings.take_unchanged_from(self.before, &imported),
            None => *settings = self.before,
        }
    }
}
