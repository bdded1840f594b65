//! The scores as a stored document: how two copies merge, how old ones migrate, and their limits.

use super::Records;
use crate::app::store::document::Document;
use crate::app::store::json_format::refuse_long;
use crate::app::store::replay_budget::{REPLAY_BUDGET_BYTES, replay_bytes, trim_replays};
use crate::app::store::score_migrations::add_history;
use crate::app::store::{FormatError, Friends, OwnLevels, Storage};
use crate::sim::rules::text::shortened;

const LABEL_CHARS: usize = 300;
/// Replays give way to keep the scores within this size, on any storage.
const BUDGET_BYTES: usize = 4_200_000;
/// This much of a storage's capacity is left to the settings, the unfinished runs and the friends' runs.
pub(in crate::app::store) const RESERVED_BYTES: usize = 100_000 + Friends::MOST_BYTES;

impl Records {
    /// The size that the scores should stay within, beside levels of this size.
    pub(in crate::app::store) fn budget_beside(
        levels_bytes: usize,
        capacity: Option<usize>,
    ) -> usize {
        let Some(capacity) = capacity else {
            return BUDGET_BYTES;
        };
        BUDGET_BYTES.min(capacity.saturating_sub(levels_bytes + RESERVED_BYTES))
    }
}

impl Document for Records {
    const NAME: &str = "scores";

    fn absorb(&mut self, mut stored: Self, _base: &Self) {
        self.follow_imports_of(&stored);
        stored.follow_imports_of(self);
        let own_levels_won = self.own_levels_won() | stored.own_levels_won();
        let mut own_harvest = self.own_harvest().clone();
        own_harvest.merge(stored.own_harvest());

        // What is stored was filed first, so this window's scores are merged into it.
        let later = std::mem::replace(self, stored);
        self.levels_won.extend(later.levels_won);
        self.harvest.merge(&later.harvest);
        self.undone_imports.extend(later.undone_imports);
        match (&mut self.undoable_import, later.undoable_import) {
            (Some(import), Some(same)) => import.merge(same),
            (None, import) => self.undoable_import = import,
            (Some(_), None) => {}
        }
        if let Some(import) = &mut self.undoable_import {
            import.own_levels_won = own_levels_won;
            import.own_harvest = own_harvest;
        }
        for (key, table) in later.tables {
            self.merge_table(key, table);
        }
        trim_replays(&mut self.tables, REPLAY_BUDGET_BYTES);
    }

    fn migrate(&mut self, version: u64) {
        if version < 2 {
            for table in self.tables.values_mut() {
                add_history(table);
            }
        }
        let Some(import) = self.listed_import.take() else {
            return;
        };
        if import.is_undone {
            self.undone_imports.insert(import.number.into());
        } else {
            self.undoable_import = Some(import.migrate(&mut self.tables, &self.levels_won));
        }
    }

    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        for (key, table) in &mut self.tables {
            refuse_long(table.options.iter().chain([key]))?;
            refuse_long(table.stars.iter().map(|stars| &stars.level))?;
            refuse_long(&table.shared_seeds)?;
            refuse_long(table.runs.iter().flat_map(|run| &run.seed))?;
            shorten_label(&mut table.label);
            table.hold_to_limits();
        }
        self.harvest.drop_spare_games();
        refuse_long(&self.levels_won)
    }

    fn budget(storage: &dyn Storage) -> usize {
        let mut levels_bytes = 0;
        if storage.capacity().is_some()
            && let Ok(Some(levels)) = storage.read(OwnLevels::NAME)
        {
            levels_bytes = levels.len();
        }
        Self::budget_beside(levels_bytes, storage.capacity())
    }

    fn make_room(&mut self) -> bool {
        let bytes = replay_bytes(&self.tables);
        trim_replays(&mut self.tables, bytes * 3 / 4);
        bytes > 0
    }
}

/// Cuts a label short. A label is only shown, so one that is too long is no reason to refuse data.
pub(in crate::app::store) fn shorten_label(label: &mut String) {
    if label.len() > LABEL_CHARS {
        *label = shortened(label, LABEL_CHARS);
    }
}
