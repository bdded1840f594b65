//! A table for each set of rules, and the campaign levels that have been won.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::{Document, FormatError, refuse_long};
use super::{Run, Table};
use crate::app::settings::Settings;
use crate::sim::rules::text::shortened;

const LABEL_CHARS: usize = 300;
/// For all packed replays together; browsers give a page about five million characters.
const REPLAY_BUDGET_BYTES: usize = 1_500_000;
/// So that one marathon cannot push out every other replay.
const LARGEST_REPLAY_BYTES: usize = REPLAY_BUDGET_BYTES / 5;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// By `Rules::key`, or by the date for a daily challenge.
    pub tables: BTreeMap<String, Table>,
    pub levels_won: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_import: Option<Imported>,
}

/// Says which table a run belongs in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TableId {
    pub key: String,
    pub label: String,
    pub options: Option<String>,
}

/// What an import changed. Once it is undone, this keeps other windows from bringing it back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub(super) number: u32,
    pub is_undone: bool,
    /// The dates of its runs, by table.
    pub(super) runs: BTreeMap<String, Vec<u64>>,
    pub(super) levels_won: BTreeSet<String>,
    pub(super) levels: Vec<u64>,
    /// The player's own, of which no more than the history is left.
    pub(super) displaced: BTreeMap<String, Table>,
    pub(super) settings: Option<Settings>,
}

impl Records {
    /// The best run that scored, other than the one of that date.
    pub fn best_but(&self, key: &str, date_ms: Option<u64>) -> Option<&Run> {
        let mut runs = self.tables.get(key)?.runs.iter();
        runs.find(|run| run.score > 0 && Some(run.date_ms) != date_ms)
    }

    /// A run with no points only counts as an attempt.
    pub fn add(&mut self, heading: TableId, mut run: Run, has_ended: bool) {
        run.replay
            .take_if(|replay| replay.len() > LARGEST_REPLAY_BYTES);
        let mut table = Table {
            label: heading.label,
            options: heading.options,
            history: vec![run.in_brief(has_ended)],
            runs: Vec::from_iter((run.score > 0).then_some(run)),
            earlier: None,
        };
        if let Some(older) = self.tables.remove(&heading.key) {
            table.label.clone_from(&older.label);
            table.merge(older);
        }
        self.tables.insert(heading.key, table);
        self.trim_replays_to(REPLAY_BUDGET_BYTES);
    }

    /// `other` was filed first.
    pub(super) fn merge(&mut self, other: Self) {
        self.levels_won.extend(other.levels_won);
        for (key, table) in other.tables {
            match self.tables.get_mut(&key) {
                Some(own) => own.merge(table),
                None => _ = self.tables.insert(key, table),
            }
        }
        self.trim_replays_to(REPLAY_BUDGET_BYTES);
    }

    pub(super) fn drop_undone_import(&mut self) {
        let Some(import) = self.last_import.as_ref().filter(|import| import.is_undone) else {
            return;
        };
        self.levels_won
            .retain(|level| !import.levels_won.contains(level));
        for (key, dates) in &import.runs {
            if let Some(table) = self.tables.get_mut(key) {
                table.runs.retain(|run| !dates.contains(&run.date_ms));
                table
                    .history
                    .retain(|brief| !dates.contains(&brief.date_ms));
            }
        }
        self.tables.retain(|_, table| !table.history.is_empty());
    }

    pub fn replay_bytes(&self) -> usize {
        let runs = self.tables.values().flat_map(|table| &table.runs);
        runs.flat_map(|run| &run.replay)
            .map(|replay| replay.len())
            .sum()
    }

    /// Drops the oldest replays first, and those of a best run or split only when no other is left.
    fn trim_replays_to(&mut self, budget: usize) {
        let mut bytes = self.replay_bytes();
        if bytes <= budget {
            return;
        }
        let mut runs = Vec::new();
        for table in self.tables.values_mut() {
            let treasured = table.treasured();
            runs.extend(
                table
                    .runs
                    .iter_mut()
                    .map(|run| (treasured.contains(&run.date_ms), run)),
            );
        }
        runs.sort_by_key(|(is_treasured, run)| (*is_treasured, run.date_ms));
        for (_, run) in runs {
            bytes -= run
                .replay
                .take_if(|_| bytes > budget)
                .map_or(0, |replay| replay.len());
        }
    }
}

impl Document for Records {
    const NAME: &str = "scores";
    const BUDGET_BYTES: usize = 4_200_000;

    fn absorb(&mut self, mut stored: Self, _: &Self) {
        let rank = |records: &Self| {
            records
                .last_import
                .as_ref()
                .map(|import| (import.number, import.is_undone))
        };
        match rank(&stored) > rank(self) {
            true => self.last_import.clone_from(&stored.last_import),
            false => stored.last_import.clone_from(&self.last_import),
        }
        // Before they meet, or its runs would push the player's own out again.
        self.drop_undone_import();
        stored.drop_undone_import();
        self.merge(stored);
    }

    fn migrate(&mut self) {
        for table in self.tables.values_mut() {
            table.runs.sort_by_key(|run| run.date_ms);
            // Dates tell runs apart from now on.
            for place in 1..table.runs.len() {
                let earliest = table.runs[place - 1].date_ms.saturating_add(1);
                table.runs[place].date_ms = table.runs[place].date_ms.max(earliest);
            }
            table.history = table.runs.iter().map(|run| run.in_brief(true)).collect();
            table.runs.sort_by_key(Run::standing);
        }
    }

    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        for table in self
            .tables
            .values_mut()
            .filter(|table| table.label.len() > LABEL_CHARS)
        {
            table.label = shortened(&table.label, LABEL_CHARS);
        }
        let options = self.tables.values().flat_map(|table| &table.options);
        refuse_long(self.tables.keys().chain(&self.levels_won).chain(options))
    }

    fn make_room(&mut self) -> bool {
        let bytes = self.replay_bytes();
        self.trim_replays_to(bytes * 3 / 4);
        bytes > 0
    }
}
