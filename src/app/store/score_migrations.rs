//! Brings the scores of formats 1 and 2 up to date.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::last_import::{LastImport, SettingsChange};
use super::{Run, Table};
use crate::app::settings::Settings;

/// Gives a table of format 1 a history, and each of its runs a date of its own.
pub(super) fn add_history(table: &mut Table) {
    table.runs.sort_by_key(|run| run.date_ms);
    let mut earliest_free_ms = 0;
    for run in &mut table.runs {
        run.date_ms = run.date_ms.max(earliest_free_ms);
        earliest_free_ms = run.date_ms.saturating_add(1);
    }
    table.history = table.runs.iter().map(|run| run.summary(true)).collect();
    table.runs.sort_by_key(Run::standing);
}

/// The last import as format 2 kept it: a list of what the import added, and of what that displaced.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub(super) struct ListedImport {
    pub number: u32,
    pub is_undone: bool,
    /// The dates of the imported runs, by table.
    runs: BTreeMap<String, BTreeSet<u64>>,
    levels_won: BTreeSet<String>,
    levels: Vec<u64>,
    /// The player's own runs that the import pushed out, by table.
    displaced: BTreeMap<String, Table>,
    settings: Option<Settings>,
}

impl ListedImport {
    /// Works out each table as it would be without this import, so that it can still be undone.
    pub fn migrate(
        mut self,
        tables: &mut BTreeMap<String, Table>,
        levels_won: &BTreeSet<String>,
    ) -> LastImport {
        for (key, table) in tables {
            let imported = self.runs.remove(key).unwrap_or_default();
            let displaced = self.displaced.remove(key).unwrap_or_default();
            if imported.is_empty() && displaced.is_empty() {
                continue;
            }
            let mut own = table.clone();
            own.runs.retain(|run| !imported.contains(&run.date_ms));
            own.history.retain(|run| !imported.contains(&run.date_ms));
            own.merge(displaced);
            table.keep_for_undo(own);
        }
        LastImport {
            id: self.number.into(),
            file: None,
            friends: BTreeSet::new(),
            own_levels_won: levels_won.difference(&self.levels_won).cloned().collect(),
            own_harvest: Default::default(),
            // Format 2 made a new level's id its `changed_ms` too.
            levels: self.levels.into_iter().map(|id| (id, id)).collect(),
            settings: self.settings.map(|before| SettingsChange {
                before,
                imported: None,
            }),
        }
    }
}
