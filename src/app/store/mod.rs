//! Saved data: files on the desktop, and localStorage on the page.
//!
//! Each kind of data is a `Document`, and lives in a Bevy resource. The rest of the game only
//! changes those resources. `autosave.rs` notices each change, merges it with what other windows
//! have saved, and writes the result to a `Storage`.
//!
//! The store holds no words. `app/store_words.rs` has those for its errors and reports.

mod autosave;
mod background_job;
#[cfg(target_arch = "wasm32")]
mod browser_storage;
mod document;
mod earlier_attempts;
mod errors;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod folder_storage;
mod friends_runs;
mod harvest;
mod import;
mod import_report;
mod json_format;
mod last_import;
mod level_merging;
mod level_names;
mod own_levels;
mod records;
mod replay_budget;
mod room_secrets;
mod run;
mod score_migrations;
mod score_table;
mod storage;
mod table_merging;
mod undo_import;
mod unfinished_runs;

pub use autosave::{CatchUp, Jobs, Refresh, Saving, Store, plugin};
#[cfg(target_arch = "wasm32")]
pub use browser_storage::usual_storage;
pub use document::load;
#[cfg(not(target_arch = "wasm32"))]
pub use document::{Document, save};
pub use errors::{
    Cause, ExportError, FormatError, ImportError, Mishap, NoRoomForImport, SetAside, StorageError,
    StoreError, UndoError,
};
pub use export::Export;
#[cfg(not(target_arch = "wasm32"))]
pub use folder_storage::{Folder, downloads_folder, usual_storage};
pub use friends_runs::{FriendRun, Friends, NoRoomForRun};
pub use harvest::Harvest;
pub use import::{ImportRequest, import, preview_import};
pub use import_report::ImportReport;
pub use json_format::LONGEST_TEXT_BYTES;
pub use own_levels::{LevelsFull, OwnLevels};
pub use records::{MOST_STARS, Records, TableId};
pub use replay_budget::LARGEST_REPLAY_BYTES;
pub use room_secrets::RoomSecrets;
pub use run::{Run, RunSummary};
pub use score_table::{LevelStars, Table};
pub use storage::{BROWSER_CAPACITY_BYTES, Storage};
pub use undo_import::undo_import;
pub use unfinished_runs::{Checkpoint, RunState, StartedFrom, Unfinished};
