//! Saved data: files on the desktop, and localStorage on the page.
//!
//! Each kind of data is a `Document`, and lives in a Bevy resource. The rest of the game only
//! changes those resources. `saving.rs` notices each change, merges it with what other windows
//! have saved, and writes the result to a `Storage`.

mod document;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod format;
mod friends;
mod import;
mod last_import;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod older_scores;
mod own_levels;
mod records;
mod replay_budget;
mod run;
mod saving;
mod storage;
mod table;
mod undo;
mod unfinished;
mod worker;

pub use document::load;
#[cfg(not(target_arch = "wasm32"))]
pub use document::{Document, save};
pub use export::Export;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, downloads_folder, usual_storage};
pub use friends::{FriendRun, Friends};
pub use import::{Import, ImportRequest, import};
#[cfg(target_arch = "wasm32")]
pub use local_storage::usual_storage;
pub use own_levels::{LevelsFull, OwnLevels};
pub use records::{MOST_STARS, Records, TableId};
pub use replay_budget::LARGEST_REPLAY_BYTES;
pub use run::{Run, RunSummary};
pub use saving::{Jobs, Refresh, Remark, Saving, Store, catch_up, plugin, settings_plugin};
pub use storage::{BROWSER_CAPACITY_BYTES, Storage};
pub use table::{LevelStars, Table};
pub use undo::undo_import;
pub use unfinished::{Checkpoint, RunState, Unfinished};
