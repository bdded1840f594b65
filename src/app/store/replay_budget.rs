//! Decides which replays give way when there is no room for them all.

use std::collections::BTreeMap;

use super::{Run, Table};

/// The room for all packed replays together.
pub(super) const REPLAY_BUDGET_BYTES: usize = 1_500_000;
/// A larger replay is not kept, so that one marathon cannot push out every other replay.
pub const LARGEST_REPLAY_BYTES: usize = REPLAY_BUDGET_BYTES / 5;

/// How much a replay is worth keeping. Rust compares the fields in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Worth {
    /// Whether the run is the best of its table, or holds a split.
    is_treasured: bool,
    /// Whether the run would be there without the last import.
    is_own: bool,
    date_ms: u64,
}

/// The size of all replays, with those that are only kept for undoing an import.
pub(super) fn replay_bytes(tables: &BTreeMap<String, Table>) -> usize {
    let mut bytes = 0;
    for table in tables.values() {
        let kept_for_undo = table.own.iter().flat_map(|own| &own.runs);
        for run in table.runs.iter().chain(kept_for_undo) {
            bytes += run.replay_bytes();
        }
    }
    bytes
}

/// Drops the replays that are worth least until the rest fit the budget.
pub(super) fn trim_replays(tables: &mut BTreeMap<String, Table>, budget: usize) {
    let mut bytes = replay_bytes(tables);
    if bytes <= budget {
        return;
    }
    let mut runs: Vec<_> = tables.values_mut().flat_map(runs_with_worth).collect();
    runs.sort_by_key(|(worth, _)| *worth);
    for (_, run) in runs {
        if bytes <= budget {
            break;
        }
        bytes -= run.replay_bytes();
        run.replay = None;
    }
}

fn runs_with_worth(table: &mut Table) -> Vec<(Worth, &mut Run)> {
    let own = table.own.as_deref().unwrap_or(table);
    let own_dates: Vec<u64> = own.runs.iter().map(|run| run.date_ms).collect();
    let treasured = [table.treasured(), own.treasured()].concat();

    let kept_for_undo = table.own.iter_mut().flat_map(|own| &mut own.runs);
    let mut runs = Vec::new();
    for run in table.runs.iter_mut().chain(kept_for_undo) {
        let worth = Worth {
            is_treasured: treasured.contains(&run.date_ms),
            is_own: own_dates.contains(&run.date_ms),
            date_ms: run.date_ms,
        };
        runs.push((worth, run));
    }
    runs
}
