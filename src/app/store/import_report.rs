//! What an import changes, and what it has no room for.

use std::collections::BTreeSet;

use super::{LevelsFull, Records, SetAside, Table};

/// The same report serves as a preview, and as the account of an import that is done.
#[derive(Debug, Default)]
pub struct ImportReport {
    pub new_runs: u32,
    pub new_wins: usize,
    pub new_apples: u32,
    pub new_levels: u32,
    pub new_friends_runs: u32,
    pub changes_settings: bool,
    /// How many of the player's runs leave the ten best.
    pub outranked: u32,
    /// How many of the file's levels My levels has no room for, and why.
    pub levels_left_out: Option<(u32, LevelsFull)>,
    pub friends_runs_left_out: u32,
    /// How many of the player's replays would not come back if the import were undone.
    pub lost_replays: u32,
    /// The damaged documents that the import has met.
    pub set_aside: Vec<SetAside>,
}

impl ImportReport {
    pub(super) fn adds_data(&self) -> bool {
        let adds_scores = self.new_runs > 0 || self.new_wins > 0 || self.new_apples > 0;
        adds_scores || self.new_levels > 0 || self.new_friends_runs > 0
    }

    pub(super) fn changes_anything(&self) -> bool {
        self.adds_data() || self.changes_settings
    }

    /// Counts what the player's own scores give up.
    pub(super) fn count_losses(&mut self, before: &Records, after: &Records) {
        self.outranked = 0;
        self.lost_replays = 0;
        for (key, before) in &before.tables {
            let after = &after.tables[key];
            for run in before.best() {
                if after.best().all(|other| other.date_ms != run.date_ms) {
                    self.outranked += 1;
                }
            }
            let undone = after.without_import();
            for run in before.runs.iter().filter(|run| run.replay.is_some()) {
                if !has_replay(after, run.date_ms) && !has_replay(&undone, run.date_ms) {
                    self.lost_replays += 1;
                }
            }
        }
    }
}

fn has_replay(table: &Table, date_ms: u64) -> bool {
    let run = table.run_of(date_ms);
    run.is_some_and(|run| run.replay.is_some())
}

/// How many runs a table has gained, counting those that have gone further or only joined its tally.
pub(super) fn new_runs(before: &Table, after: &Table) -> u32 {
    let mut dates = BTreeSet::new();
    for attempt in &after.history {
        if before.summary_of(attempt.date_ms) != Some(attempt) {
            dates.insert(attempt.date_ms);
        }
    }
    // A run may be among the best, and yet too old for the history.
    for run in &after.runs {
        if before.run_of(run.date_ms).is_none() && before.summary_of(run.date_ms).is_none() {
            dates.insert(run.date_ms);
        }
    }
    let more_attempts = after.attempts().saturating_sub(before.attempts());
    more_attempts.max(dates.len() as u32)
}
