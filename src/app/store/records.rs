//! The scores: a table for each set of rules, the campaign levels that have been won, and the
//! apples that have been eaten.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::json_format::refuse_long;
use super::last_import::LastImport;
use super::replay_budget::{LARGEST_REPLAY_BYTES, REPLAY_BUDGET_BYTES, replay_bytes, trim_replays};
use super::score_migrations::{ListedImport, add_history};
use super::{
    FormatError, Friends, Harvest, LevelStars, OwnLevels, Run, RunSummary, Storage, Table,
};
use crate::sim::rules::text::shortened;

pub const MOST_STARS: u8 = 3;
const LABEL_CHARS: usize = 300;
/// Replays give way to keep the scores within this size, on any storage.
const BUDGET_BYTES: usize = 4_200_000;
/// This much of a storage's capacity is left to the settings, the unfinished runs and the friends' runs.
pub(super) const RESERVED_BYTES: usize = 100_000 + Friends::MOST_BYTES;

/// All scores. The store saves this resource whenever it changes.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// The tables by `Rules::key`, or by the date for a daily challenge.
    pub tables: BTreeMap<String, Table>,
    /// The ids of the campaign levels that have been won.
    pub levels_won: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Harvest::is_empty")]
    pub harvest: Harvest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) undoable_import: Option<LastImport>,
    /// The ids of the imports that have been undone. They tell other windows to undo them too.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    undone_imports: BTreeSet<u64>,
    /// Only format 2 has this, and `migrate` takes it away.
    #[serde(default, skip_serializing, rename = "last_import")]
    listed_import: Option<ListedImport>,
}

/// Says which table a run belongs in, and how to begin that table if it is the first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableId {
    pub key: String,
    pub label: String,
    pub options: Option<String>,
}

impl Records {
    /// The best run that scored, leaving out the run of the date `except`.
    pub fn best_but(&self, key: &str, except: Option<u64>) -> Option<&Run> {
        let mut runs = self.tables.get(key)?.runs.iter();
        runs.find(|run| run.score > 0 && Some(run.date_ms) != except)
    }

    /// What has been filed of the run with this date.
    pub fn filed(&self, key: &str, date_ms: u64) -> Option<&RunSummary> {
        self.tables.get(key)?.summary_of(date_ms)
    }

    /// Files a run. A run with no points only counts as an attempt.
    pub fn add(&mut self, id: TableId, mut run: Run, has_ended: bool) {
        if run.replay_bytes() > LARGEST_REPLAY_BYTES {
            run.replay = None;
        }
        let mut table = Table {
            label: id.label,
            options: id.options,
            history: vec![run.summary(has_ended)],
            ..default()
        };
        if run.score > 0 {
            table.runs.push(run);
        }
        self.merge_table(id.key, table);
        trim_replays(&mut self.tables, REPLAY_BUDGET_BYTES);
    }

    /// Notes that the player has won a campaign level, and says whether that is new.
    pub fn win_level(&mut self, id: &str) -> bool {
        if let Some(import) = &mut self.undoable_import {
            import.own_levels_won.insert(id.into());
        }
        self.levels_won.insert(id.into())
    }

    /// Notes how many apples the player has eaten so far in the game with this number.
    pub fn note_apples(&mut self, game: u64, apples: u32) {
        let eaten = Harvest::of_game(game, apples);
        if let Some(import) = &mut self.undoable_import {
            import.own_harvest.merge(&eaten);
        }
        self.harvest.merge(&eaten);
    }

    /// Notes the stars of a run that has been filed under this key.
    pub fn award(&mut self, key: &str, stars: LevelStars) {
        if let Some(table) = self.tables.get_mut(key) {
            table.merge(Table {
                stars: Some(stars),
                ..default()
            });
        }
    }

    /// Whether the best run of this game is kept, or there is no table to keep it in yet.
    pub fn keeps_best_of(&self, key: &str, seed: &str) -> bool {
        self.tables.get(key).is_none_or(|table| table.shares(seed))
    }

    /// Keeps the player's best run with this seed from now on, however it ranks in its table.
    pub fn share_game(&mut self, key: &str, seed: &str) {
        if let Some(table) = self.tables.get_mut(key)
            && !table.shares(seed)
        {
            table.merge(Table {
                shared_seeds: [seed.into()].into(),
                ..default()
            });
        }
    }

    /// The most stars of each level that has been won, at any pace, by the level's id.
    pub fn stars(&self) -> BTreeMap<&str, u8> {
        let mut stars = BTreeMap::new();
        for level in &self.levels_won {
            stars.insert(level.as_str(), 1);
        }
        for earned in self.tables.values().flat_map(|table| &table.stars) {
            if let Some(count) = stars.get_mut(earned.level.as_str()) {
                *count = earned.count.clamp(*count, MOST_STARS);
            }
        }
        stars
    }

    pub fn star_total(&self) -> u32 {
        self.stars().into_values().map(u32::from).sum()
    }

    pub fn can_undo_import(&self) -> bool {
        self.undoable_import.is_some()
    }

    fn merge_table(&mut self, key: String, later: Table) {
        match self.tables.entry(key) {
            Entry::Occupied(known) => known.into_mut().merge(later),
            Entry::Vacant(free) => {
                free.insert(later);
            }
        }
    }

    /// The id of the latest import, whether that has been undone or not.
    pub(super) fn latest_import_id(&self) -> Option<u64> {
        let undoable = self.undoable_import.as_ref().map(|import| import.id);
        undoable.max(self.undone_imports.last().copied())
    }

    /// Puts the scores back as they would be without the last import, and returns that import.
    pub(super) fn undo_import(&mut self) -> Option<LastImport> {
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
    pub(super) fn accept_import(&mut self) {
        self.undoable_import = None;
        for table in self.tables.values_mut() {
            table.own = None;
        }
    }

    /// Leaves out all that is about imports, which means nothing on another machine.
    pub(super) fn forget_imports(&mut self) {
        self.accept_import();
        self.undone_imports.clear();
    }

    /// Catches up with the imports that another window has made or undone.
    ///
    /// This comes before the two are merged, or runs that were undone would come back.
    fn follow_imports_of(&mut self, other: &Self) {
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
    fn own_levels_won(&self) -> &BTreeSet<String> {
        match &self.undoable_import {
            Some(import) => &import.own_levels_won,
            None => &self.levels_won,
        }
    }

    fn own_harvest(&self) -> &Harvest {
        match &self.undoable_import {
            Some(import) => &import.own_harvest,
            None => &self.harvest,
        }
    }

    /// The size that the scores should stay within, beside levels of this size.
    pub(super) fn budget_beside(levels_bytes: usize, capacity: Option<usize>) -> usize {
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
pub(super) fn shorten_label(label: &mut String) {
    if label.len() > LABEL_CHARS {
        *label = shortened(label, LABEL_CHARS);
    }
}
