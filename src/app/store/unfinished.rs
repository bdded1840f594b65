//! The latest runs as they stood a moment ago. It is small, so that it can be saved during play.

use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::TableId;
use super::document::{Document, FormatError, refuse_long};
use crate::sim::game::Splits;

/// Each window that is open may be in the middle of one.
const MOST_RUNS: usize = 4;

/// By the date of the run.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Unfinished(pub BTreeMap<u64, Checkpoint>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub heading: TableId,
    /// The text of its replay so far.
    pub replay: Arc<str>,
    /// Whether its seed was asked for, and so holds for the next game too.
    pub is_seeded: bool,
    pub score: u32,
    pub time_ms: u64,
    pub splits: Splits,
    pub standing: Standing,
}

/// A run never goes back to an earlier one of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Open,
    GivenUp,
    Ended,
}

impl Unfinished {
    pub fn note(&mut self, date_ms: u64, checkpoint: Checkpoint) {
        let progress = |it: &Checkpoint| {
            (
                it.standing,
                if it.standing == Standing::Ended {
                    0
                } else {
                    it.time_ms
                },
            )
        };
        if self
            .0
            .get(&date_ms)
            .is_none_or(|known| progress(known) < progress(&checkpoint))
        {
            self.0.insert(date_ms, checkpoint);
        }
        while self.0.len() > MOST_RUNS {
            self.0.pop_first();
        }
    }
}

impl Document for Unfinished {
    const NAME: &str = "unfinished-runs";
    const WORDS: &str = "unfinished runs";

    fn absorb(&mut self, stored: Self, _: &Self) {
        for (date_ms, own) in std::mem::replace(self, stored).0 {
            self.note(date_ms, own);
        }
    }

    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        let headings = self.0.values().map(|checkpoint| &checkpoint.heading);
        refuse_long(headings.flat_map(|it| [&it.key, &it.label].into_iter().chain(&it.options)))
    }

    fn make_room(&mut self) -> bool {
        self.0.len() > 1 && self.0.pop_first().is_some()
    }
}
