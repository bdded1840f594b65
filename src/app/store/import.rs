//! Merges an export into what is saved, says beforehand what that will change, and takes it back.

use super::document::{Document, save};
use super::records::Imported;
use super::{Export, Storage, Table};
use crate::words::text::counted;

/// All that is saved, as it will be after an import.
pub struct Import {
    before: Export,
    after: Export,
    changes: Imported,
}

impl Import {
    pub fn plan(own: Export, other: Export, now_ms: u64) -> Self {
        let (mut after, mut changes) = (own.clone(), Imported::default());
        changes.number = own
            .scores
            .last_import
            .as_ref()
            .map_or(0, |last| last.number.saturating_add(1));
        changes.levels_won = &other.scores.levels_won - &own.scores.levels_won;
        after.scores.last_import = None;
        after.scores.merge(other.scores);
        for (key, table) in &after.scores.tables {
            let earlier = own.scores.tables.get(key);
            let is_new = |date: &u64| {
                earlier.is_none_or(|it| it.try_of(*date).is_none() && it.run_of(*date).is_none())
            };
            let dates: Vec<u64> = table
                .history
                .iter()
                .map(|brief| brief.date_ms)
                .filter(is_new)
                .collect();
            changes
                .runs
                .extend((!dates.is_empty()).then(|| (key.clone(), dates)));
            let runs = earlier.iter().flat_map(|earlier| &earlier.runs);
            let runs: Vec<_> = runs
                .filter(|run| table.run_of(run.date_ms).is_none())
                .cloned()
                .collect();
            if !runs.is_empty() {
                changes.displaced.insert(
                    key.clone(),
                    Table {
                        runs,
                        ..Table::default()
                    },
                );
            }
        }
        // A level that differs comes in as a copy, so that neither version is lost.
        for (_, draft) in other.levels.list(false).into_iter().rev() {
            if after
                .levels
                .list(false)
                .iter()
                .all(|(_, known)| *known != draft)
            {
                changes
                    .levels
                    .extend(after.levels.add(draft.clone(), now_ms).ok());
            }
        }
        after.settings = other.settings;
        Self {
            before: own,
            after,
            changes,
        }
    }

    pub fn has_other_settings(&self) -> bool {
        self.before.settings != self.after.settings
    }

    /// Such as `3 runs and 1 level`; `None` if all is known already.
    pub fn additions(&self) -> Option<String> {
        let Imported {
            runs,
            levels_won,
            levels,
            ..
        } = &self.changes;
        let counts = [
            (runs.values().map(Vec::len).sum(), "run"),
            (levels_won.len(), "campaign win"),
            (levels.len(), "level"),
        ];
        let parts = counts.into_iter().filter(|(count, _)| *count > 0);
        parts
            .map(|(count, noun)| counted(count as u32, noun))
            .reduce(|all, part| format!("{all} and {part}"))
    }

    /// How many of the player's own runs leave the ten best.
    pub fn outranked(&self) -> u32 {
        let lost = self.before.scores.tables.iter().map(|(key, own)| {
            let best = || self.after.scores.tables[key].best();
            own.best()
                .filter(|run| best().all(|other| other.date_ms != run.date_ms))
                .count()
        });
        lost.sum::<usize>() as u32
    }

    /// Returns what is saved by then, and one message for the player.
    pub fn carry_out(
        mut self,
        storage: &dyn Storage,
        with_settings: bool,
    ) -> Result<(Export, String), String> {
        let settings =
            (with_settings && self.has_other_settings()).then(|| "the settings".to_owned());
        let Some(what) = self
            .additions()
            .into_iter()
            .chain(settings.clone())
            .reduce(|one, other| format!("{one}, with {other}"))
        else {
            return Ok((self.before, "Nothing in that file is new.".into()));
        };
        match settings {
            Some(_) => self.changes.settings = Some(self.before.settings.clone()),
            None => self.after.settings = self.before.settings.clone(),
        }
        self.after.scores.last_import = Some(self.changes);
        let (replay_bytes, mut said) = (
            self.after.scores.replay_bytes(),
            vec![format!("Imported {what}.")],
        );
        // The scores go first, because they hold the way back.
        let Export {
            scores,
            levels,
            settings,
        } = &mut self.after;
        save(storage, scores, &self.before.scores, &mut said)
            .map_err(|cause| format!("Nothing was imported. {cause}"))?;
        let partly = |cause| format!("Only the scores were imported. {cause}");
        save_if_changed(storage, levels, &self.before.levels, &mut said).map_err(partly)?;
        let partly = |cause| format!("The settings were not imported. {cause}");
        save_if_changed(storage, settings, &self.before.settings, &mut said).map_err(partly)?;
        said.extend(
            (scores.replay_bytes() < replay_bytes)
                .then(|| "Some old replays have made room.".into()),
        );
        Ok((self.after, said.join(" ")))
    }
}

fn save_if_changed<D: Document>(
    storage: &dyn Storage,
    document: &mut D,
    base: &D,
    said: &mut Vec<String>,
) -> Result<(), String> {
    if document == base {
        Ok(())
    } else {
        save(storage, document, base, said)
    }
}

impl Export {
    /// All that is stored.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn load(storage: &dyn Storage, remarks: &mut Vec<String>) -> Result<Self, String> {
        fn one<D: Document>(storage: &dyn Storage, remarks: &mut Vec<String>) -> Result<D, String> {
            let loaded = super::load(storage, remarks).map(Option::unwrap_or_default);
            loaded.map_err(|cause| format!("Could not read your saved {}: {cause}.", D::NAME))
        }
        Ok(Self {
            settings: one(storage, remarks)?,
            scores: one(storage, remarks)?,
            levels: one(storage, remarks)?,
        })
    }

    /// Takes the last import back, and keeps all that has been played since. Returns what is saved by then.
    pub fn undo_import(self, storage: &dyn Storage, now_ms: u64) -> Result<Self, String> {
        let mut after = self.clone();
        let import = after
            .scores
            .last_import
            .as_mut()
            .filter(|import| !import.is_undone);
        let import = import.ok_or("There is no import to undo.")?;
        import.is_undone = true;
        let displaced = std::mem::take(&mut import.displaced);
        after.settings = import.settings.take().unwrap_or(after.settings);
        for id in std::mem::take(&mut import.levels) {
            after
                .levels
                .change(id, now_ms, |level| level.is_deleted = true);
        }
        after.scores.drop_undone_import();
        for (key, table) in displaced {
            after.scores.tables.entry(key).or_default().merge(table);
        }
        let mut said = Vec::new();
        save_if_changed(storage, &mut after.settings, &self.settings, &mut said)?;
        save_if_changed(storage, &mut after.levels, &self.levels, &mut said)?;
        save(storage, &mut after.scores, &self.scores, &mut said)?;
        Ok(after)
    }
}
