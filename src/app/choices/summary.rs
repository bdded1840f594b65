//! Shows a set of rules, in the same way in every menu.

use bevy::prelude::*;

use crate::app::ui::pictured_note;
use crate::words::summary::RulesSummary;

pub fn rules_note(summary: &RulesSummary) -> impl Bundle + use<> {
    pictured_note(summary.pictures.clone(), &summary.to_string())
}
