//! Merges an export into what is saved, and says beforehand what that will change.

use super::document::{encode_within, lock, overwrite};
use super::import_report::new_runs;
use super::json_format::encode;
use super::last_import::{LastImport, SettingsChange};
use super::records::RESERVED_BYTES;
use super::replay_budget::{REPLAY_BUDGET_BYTES, trim_replays};
use super::{
    Export, Friends, ImportError, ImportReport, NoRoomForImport, OwnLevels, Records, Storage, Table,
};

/// What the player asks to have imported.
#[derive(Clone)]
pub struct ImportRequest {
    pub file: Export,
    /// Whether to take the file's settings too.
    pub with_settings: bool,
    pub now_ms: u64,
}

/// An import that has been worked out, but not saved.
struct Plan {
    /// What is to be saved.
    after: Export,
    report: ImportReport,
}

/// Says what an import into `saved` would change.
pub fn preview_import(
    saved: &Export,
    request: ImportRequest,
    capacity: Option<usize>,
) -> Result<ImportReport, NoRoomForImport> {
    Ok(Plan::new(saved, request, capacity)?.report)
}

/// Imports a file into what is stored.
///
/// It holds the lock from reading to writing, so that two imports at once take turns.
pub fn import(storage: &dyn Storage, request: ImportRequest) -> Result<ImportReport, ImportError> {
    let _lock = lock::<Records>(storage).map_err(ImportError::NothingImported)?;
    let mut set_aside = Vec::new();
    let before = Export::load(storage, &mut set_aside).map_err(ImportError::NothingImported)?;
    let Plan { after, mut report } =
        Plan::new(&before, request, storage.capacity()).map_err(ImportError::NoRoom)?;
    report.set_aside = set_aside;
    if !report.changes_anything() {
        return Ok(report);
    }
    // The scores go first, because they hold the way back.
    let written = overwrite(storage, after.scores).map_err(ImportError::NothingImported)?;
    // A storage that is fuller than it said has cost more replays than were planned.
    report.count_losses(&before.scores, &written);
    if after.levels != before.levels {
        overwrite(storage, after.levels).map_err(ImportError::OnlyScores)?;
    }
    if after.friends != before.friends {
        overwrite(storage, after.friends).map_err(ImportError::NotFriends)?;
    }
    if report.changes_settings {
        overwrite(storage, after.settings).map_err(ImportError::NotSettings)?;
    }
    Ok(report)
}

impl Plan {
    fn new(
        before: &Export,
        request: ImportRequest,
        capacity: Option<usize>,
    ) -> Result<Self, NoRoomForImport> {
        let mut plan = Self {
            after: before.clone(),
            report: ImportReport::default(),
        };
        let mut way_back = begin_or_continue(&mut plan.after.scores, &request);
        let file = request.file;
        // The friends come first, so that the file's runs push out no best run of a friend's game.
        plan.add_friends(file.friends, &mut way_back);
        plan.add_scores(file.scores);
        plan.add_levels(&file.levels, request.now_ms, &mut way_back);
        if request.with_settings && file.settings != before.settings {
            way_back.settings.get_or_insert(SettingsChange {
                before: before.settings.clone(),
                imported: Some(file.settings.clone()),
            });
            plan.after.settings = file.settings;
            plan.report.changes_settings = true;
        }
        plan.after.scores.undoable_import = Some(way_back);
        if plan.report.changes_anything() {
            plan.make_it_fit(capacity)?;
            plan.report.count_losses(&before.scores, &plan.after.scores);
        }
        Ok(plan)
    }

    fn add_scores(&mut self, imported: Records) {
        let scores = &mut self.after.scores;
        self.report.new_wins = imported.levels_won.difference(&scores.levels_won).count();
        scores.levels_won.extend(imported.levels_won);
        let apples_before = scores.harvest.apples();
        scores.harvest.merge(&imported.harvest);
        self.report.new_apples = scores.harvest.apples() - apples_before;
        for (key, imported) in imported.tables {
            let known = scores.tables.get(&key).cloned().unwrap_or_else(|| Table {
                label: imported.label.clone(),
                ..Table::default()
            });
            let mut merged = known.clone();
            merged.merge_runs(imported);
            if merged != known && !merged.is_empty() {
                let gained = new_runs(&known, &merged);
                self.report.new_runs = self.report.new_runs.saturating_add(gained);
                merged.keep_for_undo(known.without_import());
                scores.tables.insert(key, merged);
            }
        }
        trim_replays(&mut scores.tables, REPLAY_BUDGET_BYTES);
    }

    /// A level that differs from the player's comes in as a copy, so that neither version is lost.
    fn add_levels(&mut self, imported: &OwnLevels, now_ms: u64, way_back: &mut LastImport) {
        let levels = &mut self.after.levels;
        for (_, draft) in imported.list(false).into_iter().rev() {
            if levels.find(draft).is_some() {
                continue;
            }
            match levels.add(draft.clone(), now_ms) {
                Ok(id) => {
                    way_back.levels.insert(id, levels.0[&id].changed_ms);
                    self.report.new_levels += 1;
                }
                Err(full) => {
                    let (count, _) = self.report.levels_left_out.get_or_insert((0, full));
                    *count += 1;
                }
            }
        }
    }

    fn add_friends(&mut self, imported: Friends, way_back: &mut LastImport) {
        for mut run in imported.0.into_values() {
            if self.after.friends.id_of(&run).is_some() {
                continue;
            }
            run.opened_ms = 0;
            match self.after.friends.add(run) {
                Ok(id) => {
                    way_back.friends.insert(id);
                    self.report.new_friends_runs += 1;
                }
                Err(_) => self.report.friends_runs_left_out += 1,
            }
        }
        for run in self.after.friends.0.values() {
            self.after.scores.share_game(&run.table, &run.seed);
        }
    }

    /// Has replays make room, and refuses a result that could not be stored or exported again.
    fn make_it_fit(&mut self, capacity: Option<usize>) -> Result<(), NoRoomForImport> {
        let levels_bytes = encode(&self.after.levels).len();
        let budget = Records::budget_beside(levels_bytes, capacity);
        let bytes = levels_bytes + encode_within(&mut self.after.scores, budget).len();
        if !self.report.adds_data() {
            return Ok(());
        }
        if let Some(capacity_bytes) = capacity
            && bytes + RESERVED_BYTES > capacity_bytes
        {
            return Err(NoRoomForImport::InBrowser { capacity_bytes });
        }
        if self.after.clone().into_file().is_err() {
            return Err(NoRoomForImport::InExport);
        }
        Ok(())
    }
}

/// Returns the way back from this import: that of the last import if it was of the same file.
fn begin_or_continue(scores: &mut Records, request: &ImportRequest) -> LastImport {
    let file = Some(crc32fast::hash(request.file.to_text().as_bytes()));
    if let Some(last) = &scores.undoable_import
        && last.file == file
    {
        return last.clone();
    }
    let lowest_free_id = scores.latest_import_id().unwrap_or(0).saturating_add(1);
    scores.accept_import();
    LastImport {
        id: request.now_ms.max(lowest_free_id),
        file,
        own_levels_won: scores.levels_won.clone(),
        own_harvest: scores.harvest.clone(),
        ..LastImport::default()
    }
}
