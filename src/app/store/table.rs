//! All that is remembered of one set of rules.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::sim::game::Splits;

/// So many of the best runs are kept whole, and as many of the latest.
pub const LISTED_RUNS: usize = 10;
/// Older attempts are only counted.
const LONGEST_HISTORY: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    pub label: String,
    /// What plays it again, as in a query: `size=17x15&wrap=yes`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub options: Option<String>,
    /// Best first: the best, the latest, and those that hold a split.
    pub runs: Vec<Run>,
    /// Oldest first.
    #[serde(default)]
    pub history: Vec<Try>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub earlier: Option<Tally>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub score: u32,
    pub time_ms: u64,
    /// In milliseconds since 1970. It also tells the run from the others of its table.
    pub date_ms: u64,
    /// As `Replay::pack` gives it, until it has to make room.
    pub replay: Option<Arc<str>>,
    /// `None` for a run of version 1, until they have been worked out from its replay.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub splits: Option<Splits>,
}

/// An attempt in brief.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "(u64, u32, u64, bool)", into = "(u64, u32, u64, bool)")]
pub struct Try {
    pub date_ms: u64,
    pub score: u32,
    pub time_ms: u64,
    /// By a crash or a win. One that was only left may be filed again when it has gone further.
    pub has_ended: bool,
}

impl From<(u64, u32, u64, bool)> for Try {
    fn from((date_ms, score, time_ms, has_ended): (u64, u32, u64, bool)) -> Self {
        Self {
            date_ms,
            score,
            time_ms,
            has_ended,
        }
    }
}

impl From<Try> for (u64, u32, u64, bool) {
    fn from(brief: Try) -> Self {
        (brief.date_ms, brief.score, brief.time_ms, brief.has_ended)
    }
}

/// The attempts up to a date.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tally {
    attempts: u32,
    points: u64,
    until_ms: u64,
}

impl Run {
    /// Orders runs best first.
    pub fn standing(&self) -> (Reverse<u32>, u64, u64) {
        (Reverse(self.score), self.time_ms, self.date_ms)
    }

    pub fn split(&self, which: usize) -> Option<u64> {
        self.splits?.times()[which]
    }

    pub fn in_brief(&self, has_ended: bool) -> Try {
        Try::from((self.date_ms, self.score, self.time_ms, has_ended))
    }
}

impl Table {
    pub fn best(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().take(LISTED_RUNS)
    }

    /// The run that reached that split soonest, among those that `count`.
    pub fn holder(&self, split: usize, counts: impl Fn(&Run) -> bool) -> Option<&Run> {
        let reached = self
            .runs
            .iter()
            .filter(|run| run.split(split).is_some() && counts(run));
        reached.min_by_key(|run| (run.split(split), run.date_ms))
    }

    pub fn run_of(&self, date_ms: u64) -> Option<&Run> {
        self.runs.iter().find(|run| run.date_ms == date_ms)
    }

    pub fn try_of(&self, date_ms: u64) -> Option<&Try> {
        self.history
            .iter()
            .rev()
            .find(|brief| brief.date_ms == date_ms)
    }

    pub fn attempts(&self) -> u32 {
        (self.history.len() as u32).saturating_add(self.earlier.unwrap_or_default().attempts)
    }

    pub fn average(&self) -> f64 {
        let points: f64 = self
            .history
            .iter()
            .map(|brief| f64::from(brief.score))
            .sum();
        (points + self.earlier.unwrap_or_default().points as f64)
            / f64::from(self.attempts().max(1))
    }

    pub fn last_played_ms(&self) -> u64 {
        self.history.last().map_or(0, |brief| brief.date_ms)
    }

    /// `other` was filed first, so where both have seen a run end, its end counts.
    pub(super) fn merge(&mut self, other: Self) {
        if *self == other {
            return;
        }
        self.options = self.options.take().or(other.options);
        self.earlier = self.earlier.max(other.earlier);
        let mut history = [other.history, std::mem::take(&mut self.history)].concat();
        let progress = |brief: &Try| {
            if brief.has_ended {
                u64::MAX
            } else {
                brief.time_ms
            }
        };
        history.sort_by_key(|brief| (brief.date_ms, Reverse(progress(brief))));
        history.dedup_by_key(|brief| brief.date_ms);
        let is_outdated = |run: &Run| {
            let place = history.binary_search_by_key(&run.date_ms, |brief| brief.date_ms);
            place.is_ok_and(|place| history[place] != run.in_brief(history[place].has_ended))
        };
        self.runs.extend(other.runs);
        self.runs.retain(|run| !is_outdated(run));
        self.runs.sort_by_key(Run::standing);
        self.runs.dedup_by(|same, kept| {
            let is_same = same.standing() == kept.standing();
            if is_same {
                kept.replay = kept.replay.take().or(same.replay.take());
                kept.splits = kept.splits.or(same.splits);
            }
            is_same
        });
        self.history = history;
        self.fold_history();
        self.drop_spare_runs();
    }

    fn fold_history(&mut self) {
        if let Some(tally) = self.earlier {
            self.history.retain(|brief| brief.date_ms > tally.until_ms);
        }
        for brief in self
            .history
            .drain(..self.history.len().saturating_sub(LONGEST_HISTORY))
        {
            let tally = self.earlier.get_or_insert_default();
            tally.attempts = tally.attempts.saturating_add(1);
            tally.points = tally.points.saturating_add(brief.score.into());
            tally.until_ms = brief.date_ms;
        }
    }

    /// The dates of the runs whose replays matter most.
    pub(super) fn treasured(&self) -> Vec<u64> {
        let holders = (0..Splits::COUNT).filter_map(|split| self.holder(split, |_| true));
        holders
            .chain(self.runs.first())
            .map(|run| run.date_ms)
            .collect()
    }

    fn drop_spare_runs(&mut self) {
        let latest = self
            .history
            .iter()
            .rev()
            .take(LISTED_RUNS)
            .map(|brief| brief.date_ms);
        let best = self.best().map(|run| run.date_ms);
        let kept: Vec<u64> = latest.chain(best).chain(self.treasured()).collect();
        let may_hold_split = |run: &Run| run.splits.is_none() && run.replay.is_some();
        self.runs
            .retain(|run| kept.contains(&run.date_ms) || may_hold_split(run));
    }
}
