//! The scores: a table for each set of rules, the campaign levels that have been won, and the
//! apples that have been eaten.

mod format;
mod imports;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::last_import::LastImport;
use super::replay_budget::{LARGEST_REPLAY_BYTES, REPLAY_BUDGET_BYTES, trim_replays};
use super::score_migrations::ListedImport;
use super::{Harvest, LevelStars, Run, RunSummary, Table};
pub(super) use format::{RESERVED_BYTES, shorten_label};

pub const MOST_STARS: u8 = 3;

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

    fn merge_table(&mut self, key: String, later: Table) {
        match self.tables.entry(key) {
            Entry::Occupied(known) => known.into_mut().merge(later),
            Entry::Vacant(free) => {
                free.insert(later);
            }
        }
    }
}
