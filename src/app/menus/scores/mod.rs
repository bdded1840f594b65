//! Scores: the list of tables, one table's history, one run, and two runs compared.

mod compare;
mod list;
mod names;
mod run;
mod run_lists;
mod table;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((list::plugin, table::plugin, run::plugin, compare::plugin));
}
