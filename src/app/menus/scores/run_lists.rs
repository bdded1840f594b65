//! The three lists of runs that a table's history offers.

use crate::app::store::Table;
use crate::sim::game::Splits;
use crate::words::splits::split_name;
use crate::words::tr;

#[derive(Clone, Copy, Default)]
pub(super) enum RunList {
    #[default]
    Best,
    Recent,
    Splits,
}

/// One line of a list, which stands for the run of this date.
pub(super) struct RunLine {
    pub name: String,
    pub time_ms: u64,
    pub date_ms: u64,
}

impl RunList {
    pub const ALL: [Self; 3] = [Self::Best, Self::Recent, Self::Splits];

    /// The list that is this many places on. After the last comes the first, and the splits are
    /// left out until there is one.
    pub fn neighbour(self, by: i32, has_splits: bool) -> Self {
        let count = if has_splits { 3 } else { 2 };
        Self::ALL[(self as i32 + by).rem_euclid(count) as usize]
    }

    pub fn name(self) -> String {
        match self {
            Self::Best => tr!("scores-best-runs"),
            Self::Recent => tr!("scores-recent-runs"),
            Self::Splits => tr!("scores-best-splits"),
        }
    }

    pub fn lines(self, table: &Table) -> Vec<RunLine> {
        match self {
            Self::Best => best_runs(table),
            Self::Recent => recent_runs(table),
            Self::Splits => best_splits(table),
        }
    }
}

fn best_runs(table: &Table) -> Vec<RunLine> {
    let ranked = (1..).zip(table.best());
    let lines = ranked.map(|(rank, run)| RunLine {
        name: format!("{rank}.  {}", tr!("point-count", count = run.score)),
        time_ms: run.time_ms,
        date_ms: run.date_ms,
    });
    lines.collect()
}

fn recent_runs(table: &Table) -> Vec<RunLine> {
    let lines = table.latest().map(|attempt| RunLine {
        name: tr!("point-count", count = attempt.score),
        time_ms: attempt.time_ms,
        date_ms: attempt.date_ms,
    });
    lines.collect()
}

fn best_splits(table: &Table) -> Vec<RunLine> {
    let mut lines = Vec::new();
    for which in 0..Splits::COUNT {
        if let Some(run) = table.split_holder(which, None)
            && let Some(time_ms) = run.split(which)
        {
            lines.push(RunLine {
                name: split_name(which),
                time_ms,
                date_ms: run.date_ms,
            });
        }
    }
    lines
}
