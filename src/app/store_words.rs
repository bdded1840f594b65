//! Puts the store's errors and reports into the player's language.
//!
//! The store itself holds no words, so its work can run on a thread that has no translator.

use std::fmt::{self, Display, Formatter};
use std::io::ErrorKind;

use super::store::{
    Cause, ExportError, FormatError, ImportError, ImportReport, LONGEST_TEXT_BYTES, LevelsFull,
    Mishap, NoRoomForImport, NoRoomForRun, OwnLevels, SetAside, StorageError, StoreError,
    UndoError,
};
use crate::words::text::{decimal, listed, paragraph};
use crate::words::tr;

impl Display for FormatError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::Newer(version) => tr!("store-newer", version = version.to_string()),
            Self::Damaged(cause) => tr!("store-damaged", cause = cause),
            Self::TooLong => tr!("store-name-too-long", count = LONGEST_TEXT_BYTES),
            Self::UnsoundLevel => tr!("store-unsound-level"),
            Self::DateTooLate => tr!("store-date-too-late"),
        };
        f.write_str(&words)
    }
}

impl Display for StorageError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        // A desktop's system has words of its own, and a browser has none.
        let words = if cfg!(not(target_arch = "wasm32")) {
            self.detail.clone()
        } else if self.kind == ErrorKind::QuotaExceeded {
            tr!("store-browser-full")
        } else {
            tr!("store-browser-blocks")
        };
        f.write_str(&words)
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::Storage(error) => error.to_string(),
            Self::TooLargeToRead => tr!("store-too-large-to-read"),
            Self::TooLargeToSave => tr!("store-too-large-to-save"),
            Self::Newer(version) => tr!("store-newer-untouched", version = version.to_string()),
            Self::Unsound(error) => error.to_string(),
            Self::NotSetAside(damage, cause) => tr!(
                "store-not-set-aside",
                damage = damage.to_string(),
                cause = cause.to_string()
            ),
        };
        f.write_str(&words)
    }
}

impl Display for StoreError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::NotRead(name, cause) => {
                tr!("store-not-read", document = name, cause = cause.to_string())
            }
            Self::NotSaved(name, cause) => {
                tr!(
                    "store-not-saved",
                    document = name,
                    cause = cause.to_string()
                )
            }
        };
        f.write_str(&words)
    }
}

impl Display for SetAside {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Self { document, place } = self;
        f.write_str(&tr!("store-set-aside", document = document, place = place))
    }
}

impl Display for Mishap {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(error) => error.fmt(f),
            Self::SetAside(set_aside) => set_aside.fmt(f),
        }
    }
}

impl Display for LevelsFull {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::TooMany => tr!("store-too-many-levels", count = OwnLevels::MOST),
            Self::TooLarge => tr!("store-too-many-cells"),
        };
        f.write_str(&words)
    }
}

impl Display for NoRoomForRun {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!("store-friends-full"))
    }
}

impl Display for ExportError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::NotAnExport => tr!("export-not-one"),
            Self::TooLargeToRead => tr!("export-too-large-to-read"),
            Self::Unreadable(cause) => tr!("export-unreadable", cause = cause.to_string()),
            Self::TooLargeToWrite => tr!("export-too-large-to-write"),
        };
        f.write_str(&words)
    }
}

impl Display for NoRoomForImport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let words = match self {
            Self::InBrowser { capacity_bytes } => {
                let megabytes = decimal(&(*capacity_bytes as f64 / 1e6).to_string());
                tr!("import-browser-full", megabytes = megabytes)
            }
            Self::InExport => tr!("import-export-full"),
        };
        f.write_str(&words)
    }
}

impl Display for ImportError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let sentences = match self {
            Self::NoRoom(cause) => [tr!("import-nothing"), cause.to_string()],
            Self::NothingImported(cause) => [tr!("import-nothing"), cause.to_string()],
            Self::OnlyScores(cause) => [tr!("import-only-scores"), cause.to_string()],
            Self::NotFriends(cause) => [tr!("import-not-friends"), cause.to_string()],
            Self::NotSettings(cause) => [tr!("import-not-settings"), cause.to_string()],
        };
        f.write_str(&paragraph(&sentences))
    }
}

impl Display for UndoError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoImport => f.write_str(&tr!("import-nothing-to-undo")),
            Self::Failed(error) => error.fmt(f),
        }
    }
}

impl ImportReport {
    /// What the import adds, such as `3 runs and 1 level`, or `None` if it adds nothing.
    pub fn additions(&self) -> Option<String> {
        let mut parts = Vec::new();
        if self.new_runs > 0 {
            parts.push(tr!("import-runs", count = self.new_runs));
        }
        if self.new_wins > 0 {
            parts.push(tr!("import-wins", count = self.new_wins));
        }
        if self.new_levels > 0 {
            parts.push(tr!("import-levels", count = self.new_levels));
        }
        if self.new_friends_runs > 0 {
            parts.push(tr!("import-friend-runs", count = self.new_friends_runs));
        }
        // Beside runs, their apples go without saying.
        if self.new_apples > 0 && self.new_runs == 0 {
            parts.push(tr!("apple-count", count = self.new_apples));
        }
        let last = parts.pop()?;
        if parts.is_empty() {
            return Some(last);
        }
        Some(tr!("import-and", start = listed(&parts), next = last))
    }

    /// Sentences on what there is no room for. They are true before the import and after it.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if let Some((count, full)) = self.levels_left_out {
            let no_room = tr!("import-no-room-for-levels", count = count);
            warnings.push(paragraph(&[no_room, full.to_string()]));
        }
        if self.friends_runs_left_out > 0 {
            let count = self.friends_runs_left_out;
            warnings.push(tr!("import-no-room-for-friends", count = count));
        }
        if self.lost_replays > 0 {
            warnings.push(tr!("import-drops-replays", count = self.lost_replays));
        }
        warnings
    }
}

/// The sentences that tell the player what an import has done.
impl Display for ImportReport {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let outcome = match (self.additions(), self.changes_settings) {
            (Some(list), true) => tr!("import-done-with-settings", list = list),
            (Some(list), false) => tr!("import-done", list = list),
            (None, true) => tr!("import-done-settings"),
            (None, false) if self.levels_left_out.is_some() => tr!("import-nothing"),
            (None, false) => tr!("import-nothing-new"),
        };
        let mut sentences = vec![outcome];
        sentences.extend(self.warnings());
        sentences.extend(self.set_aside.iter().map(ToString::to_string));
        f.write_str(&paragraph(&sentences))
    }
}
