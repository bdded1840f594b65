//! What tables of scores are called, and how exactly their times are shown.

use bevy::platform::collections::HashMap;

use crate::app::settings::Settings;
use crate::app::store::Records;
use crate::sim::game::modes::target::TARGET;
use crate::words::summary::RulesSummary;
use crate::words::tr;

/// How a table's rules are shown.
#[derive(Clone, Default)]
pub(super) struct TableName {
    pub words: String,
    pub pictures: Vec<&'static str>,
}

/// The name of each table, by its key. Rules can differ in ways that the menus have no word for,
/// and tables that would then look alike are numbered in the order of their keys.
pub(super) fn table_names(records: &Records) -> HashMap<&str, TableName> {
    let mut names = HashMap::new();
    let mut uses: HashMap<String, u32> = HashMap::new();
    for (key, table) in &records.tables {
        let summary = RulesSummary::of_table(key, &table.label);
        let mut words = summary.to_string();
        let number = uses.entry(words.clone()).or_default();
        *number += 1;
        if *number > 1 {
            words = tr!("scores-numbered", rules = words, number = *number);
        }
        let pictures = summary.pictures;
        names.insert(key.as_str(), TableName { words, pictures });
    }
    names
}

pub(super) fn table_name(records: &Records, key: &str) -> TableName {
    table_names(records).remove(key).unwrap_or_default()
}

/// Whether hundredths of a second matter in a table: for a speedrunner, or where there is a target.
pub(super) fn has_hundredths(key: &str, settings: &Settings) -> bool {
    settings.timer || key.contains(&format!(" {}=", TARGET.name))
}
