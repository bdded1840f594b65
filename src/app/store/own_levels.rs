//! The levels that the player has drawn or kept.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::document::{Document, FormatError, refuse_long};
use crate::sim::setup::Draft;

/// So many deleted levels can be brought back.
const BIN_SIZE: usize = 10;

/// By the date on which each was begun.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnLevels(pub BTreeMap<u64, OwnLevel>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OwnLevel {
    /// `None` once it is gone for good; the entry keeps other windows from bringing it back.
    pub draft: Option<Draft>,
    pub is_deleted: bool,
    /// Of two versions, the later one counts.
    pub changed_ms: u64,
}

impl OwnLevels {
    pub const MOST: usize = 500;

    /// Those that are deleted, or those that are not, latest first.
    pub fn list(&self, deleted: bool) -> Vec<(u64, &Draft)> {
        let mut levels: Vec<_> = self
            .0
            .iter()
            .filter(|(_, level)| level.is_deleted == deleted)
            .collect();
        levels.sort_by_key(|(_, level)| std::cmp::Reverse(level.changed_ms));
        levels
            .into_iter()
            .filter_map(|(id, level)| Some((*id, level.draft.as_ref()?)))
            .collect()
    }

    pub fn draft(&self, id: u64) -> Option<&Draft> {
        self.0.get(&id)?.draft.as_ref()
    }

    /// Returns its id.
    pub fn add(&mut self, draft: Draft, now_ms: u64) -> Result<u64, String> {
        if self.list(false).len() >= Self::MOST {
            return Err(format!(
                "My levels holds {} at most. Delete one first.",
                Self::MOST
            ));
        }
        let id = (now_ms..)
            .find(|id| !self.0.contains_key(id))
            .unwrap_or(now_ms);
        self.0.insert(
            id,
            OwnLevel {
                draft: Some(draft),
                is_deleted: false,
                changed_ms: id,
            },
        );
        Ok(id)
    }

    pub fn change(&mut self, id: u64, now_ms: u64, change: impl FnOnce(&mut OwnLevel)) {
        if let Some(level) = self.0.get_mut(&id) {
            change(level);
            level.changed_ms = now_ms.max(level.changed_ms.saturating_add(1));
        }
        let gone: Vec<u64> = self
            .list(true)
            .iter()
            .skip(BIN_SIZE)
            .map(|(id, _)| *id)
            .collect();
        for (_, level) in self.0.iter_mut().filter(|(id, _)| gone.contains(id)) {
            (level.draft, level.changed_ms) = (None, level.changed_ms.saturating_add(1));
        }
    }
}

impl Document for OwnLevels {
    const NAME: &str = "levels";

    fn absorb(&mut self, stored: Self, _: &Self) {
        for (id, level) in stored.0 {
            if self
                .0
                .get(&id)
                .is_none_or(|own| own.changed_ms < level.changed_ms)
            {
                self.0.insert(id, level);
            }
        }
    }

    fn hold_to_limits(&mut self) -> Result<(), FormatError> {
        let drafts = || self.0.values().flat_map(|level| &level.draft);
        if !drafts().all(Draft::is_sound) {
            return Err(FormatError::Unfit(
                "a level's map is not a board of known marks",
            ));
        }
        refuse_long(drafts().flat_map(|draft| draft.author.iter().chain([&draft.name])))
    }
}
