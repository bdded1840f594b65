//! Puts levels from elsewhere among the player's own, each under a name of its own.

use bevy::prelude::*;

use super::session::EditLevel;
use crate::app::environment::Environment;
use crate::app::play::common::KeepLevel;
use crate::app::store::{LevelsFull, OwnLevels};
use crate::app::ui::Notice;
use crate::sim::rules::Level;
use crate::sim::rules::text::shortened;
use crate::sim::setup::Draft;
use crate::words::names::level_name;
use crate::words::tr;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(keep_level);
}

/// What came of keeping a level.
pub struct KeptLevel {
    /// The name that it is stored under in My levels.
    pub name: String,
    /// This is false if the level was there already.
    pub is_new: bool,
}

impl KeptLevel {
    pub fn in_words(&self) -> String {
        let name = level_name(&self.name);
        if self.is_new {
            tr!("mine-added", name = name)
        } else {
            tr!("mine-known", name = name)
        }
    }
}

/// Adds a level to My levels, unless the same level is there under any name.
pub fn keep_once(
    level: &Level,
    levels: &mut OwnLevels,
    now_ms: u64,
) -> Result<KeptLevel, LevelsFull> {
    let mut draft = Draft::of(level);
    let known = levels.list(false);
    let same = known.iter().find(|(_, known)| known.is_same_game(&draft));
    let kept = KeptLevel {
        name: match same {
            Some((_, same)) => same.name.clone(),
            None => unused_name(&draft.name, levels),
        },
        is_new: same.is_none(),
    };
    draft.name.clone_from(&kept.name);
    levels.keep(draft, now_ms)?;
    Ok(kept)
}

/// The wanted name if no level has it, and otherwise that name with a number: `Garden 2`.
pub(super) fn unused_name(wanted: &str, levels: &OwnLevels) -> String {
    let known = levels.list(false);
    let is_used = |name: &str| known.iter().any(|(_, draft)| draft.name == name);
    // The next name after `Level 1` is `Level 2`, and not `Level 1 2`.
    let stem = match wanted.rsplit_once(' ') {
        Some((stem, last)) if last.parse::<u8>().is_ok() => stem,
        _ => wanted,
    };
    let mut name = wanted.to_owned();
    let mut number = 1;
    while is_used(&name) {
        number += 1;
        let ending = format!(" {number}");
        name = shortened(stem, Level::NAME_CHARS - ending.len()) + &ending;
    }
    name
}

fn keep_level(
    keep: On<KeepLevel>,
    mut levels: ResMut<OwnLevels>,
    environment: Res<Environment>,
    mut commands: Commands,
) {
    if keep.then_edit {
        let mut draft = Draft::of(&keep.level);
        draft.name = unused_name(&draft.name, &levels);
        commands.trigger(EditLevel { id: None, draft });
        return;
    }
    match keep_once(&keep.level, &mut levels, environment.now_ms()) {
        Ok(kept) => commands.trigger(Notice::News(kept.in_words())),
        Err(full) => commands.trigger(Notice::Problem(full.to_string())),
    }
}
