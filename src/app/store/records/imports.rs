//! What the scores remember of imports, so that the last one can be undone in any window.

use std::collections::BTreeSet;

use super::Records;
use crate::app::store::Harvest;
use crate::app::store::last_import::LastImport;

impl Records {
    pub fn can_undo_import(&self) -> bool {
        self.undoable_import.is_some()
    }

    /// The id of the latest import, whether that has been undone or not.
    pub(in crate::app::store) fn latest_import_id(&self) -> Option<u64> {
        let undoable = self.undoable_import.as_ref().map(|import| import.id);
        undoable.max(self.undone_imports.last().copied())
    }

    /// Puts the scores back as they would be without the last import, and returns that import.
    pub(in crate::app::store) fn undo_import(&mut self) -> Option<LastImport> {
        let import = self.undoable_import.take()?;
        for table in self.tables.values_mut() {
            *table = table.without_import();
        }
        self.tables.retain(|_, table| !table.is_empty());
        self.levels_won.clone_from(&import.own_levels_won);
        self.harvest.clone_from(&import.own_harvest);
        self.undone_imports.insert(import.id);
        Some(import)
    }

    /// Makes what the last import brought the player's own for good.
    pub(in crate::app::store) fn accept_import(&mut self) {
        self.undoable_import = None;
        for table in self.tables.values_mut() {
            table.own = None;
        }
    }

    /// Leaves out all that is about imports, which means nothing on another machine.
    pub(in crate::app::store) fn forget_imports(&mut self) {
        self.accept_import();
        self.undone_imports.clear();
    }

    /// Catches up with the imports that another window has made or undone.
    ///
    /// This comes before the two are merged, or runs that were undone would come back.
    pub(super) fn follow_imports_of(&mut self, other: &Self) {
        let Some(id) = self.undoable_import.as_ref().map(|import| import.id) else {
            return;
        };
        if other.undone_imports.contains(&id) {
            self.undo_import();
        } else if other.latest_import_id() > Some(id) {
            self.accept_import();
        }
    }

    /// The campaign levels that would have been won without the last import.
    pub(super) fn own_levels_won(&self) -> &BTreeSet<String> {
        match &self.undoable_import {
            Some(import) => &import.own_levels_won,
            None => &self.levels_won,
        }
    }

    pub(super) fn own_harvest(&self) -> &Harvest {
        match &self.undoable_import {
            Some(import) => &import.own_harvest,
            None => &self.harvest,
        }
    }
}
