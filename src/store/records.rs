//! The best runs for each set of rules, and the campaign levels that have been won.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::{Document, FormatError, refuse_long};
use crate::rules::text::shortened;

const RUNS_PER_TABLE: usize = 10;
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
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub label: String,
    /// Best first.
    pub runs: Vec<Run>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub score: u32,
    pub time_ms: u64,
    /// When it ended, in milliseconds since 1970.
    pub date_ms: u64,
    /// As `Replay::pack` gives it, until it has to make room.
    pub replay: Option<Arc<str>>,
}

impl Run {
    /// Orders runs best first, and is the same only for one and the same run.
    fn standing(&self) -> (Reverse<u32>, u64, u64) {
        (Reverse(self.score), self.time_ms, self.date_ms)
    }
}

impl Table {
    /// Returns the run's place from 0, if it is among the best.
    fn insert(&mut self, run: Run) -> Option<usize> {
        let place = self
            .runs
            .partition_point(|other| other.standing() < run.standing());
        match self
            .runs
            .get_mut(place)
            .filter(|known| known.standing() == run.standing())
        {
            Some(known) => known.replay = known.replay.take().or(run.replay),
            None => self.runs.insert(place, run),
        }
        self.runs.truncate(RUNS_PER_TABLE);
        (place < RUNS_PER_TABLE).then_some(place)
    }

    pub fn last_played_ms(&self) -> u64 {
        self.runs.iter().map(|run| run.date_ms).max().unwrap_or(0)
    }
}

impl Records {
    pub fn best(&self, key: &str) -> Option<&Run> {
        self.tables.get(key)?.runs.first()
    }

    /// Returns the run's place from 0, if it is among the best for its rules.
    pub fn add(&mut self, key: String, label: String, mut run: Run) -> Option<usize> {
        run.replay
            .take_if(|replay| replay.len() > LARGEST_REPLAY_BYTES);
        self.tables
            .entry(key)
            .or_insert(Table {
                label,
                runs: Vec::new(),
            })
            .insert(run)
    }

    pub fn merge(&mut self, other: Self) {
        self.levels_won.extend(other.levels_won);
        for (key, Table { label, runs }) in other.tables {
            let table = self.tables.entry(key).or_insert(Table {
                label,
                runs: Vec::new(),
            });
            for run in runs {
                table.insert(run);
            }
        }
        self.trim_replays_to(REPLAY_BUDGET_BYTES);
    }

    fn replay_bytes(&self) -> usize {
        let runs = self.tables.values().flat_map(|table| &table.runs);
        runs.flat_map(|run| &run.replay)
            .map(|replay| replay.len())
            .sum()
    }

    /// Drops the oldest replays first, and that of a table's best run only when no other is left.
    fn trim_replays_to(&mut self, budget: usize) {
        let mut bytes = self.replay_bytes();
        let mut runs: Vec<(usize, &mut Run)> = self
            .tables
            .values_mut()
            .flat_map(|table| table.runs.iter_mut().enumerate())
            .collect();
        runs.sort_by_key(|(place, run)| (*place == 0, run.date_ms));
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

    fn absorb(&mut self, stored: Self) {
        self.merge(stored);
    }

    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        for table in self.tables.values_mut() {
            table.label = shortened(&table.label, LABEL_CHARS);
        }
        refuse_long(self.tables.keys().chain(&self.levels_won))
    }

    fn make_room(&mut self) -> bool {
        let bytes = self.replay_bytes();
        self.trim_replays_to(bytes * 3 / 4);
        bytes > 0
    }
}
