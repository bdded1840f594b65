//! Saved data: files on the desktop, localStorage on the web.

mod document;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod import;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod own_levels;
mod records;
mod saving;
mod table;
mod unfinished;
mod worker;

use std::any::Any;
use std::io;

pub use document::load;
#[cfg(not(target_arch = "wasm32"))]
pub use document::{Document, save};
pub use export::Export;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, downloads_folder, usual_storage};
pub use import::Import;
#[cfg(target_arch = "wasm32")]
pub use local_storage::usual_storage;
pub use own_levels::{LevelsFull, OwnLevels};
pub use records::{Records, TableId};
pub use saving::{Jobs, Refresh, Remark, Saving, Store, plugin};
pub use table::{LISTED_RUNS, Run, Table, Try};
pub use unfinished::{Checkpoint, Standing, Unfinished};

/// A place that keeps texts by name.
pub trait Storage: Send + Sync {
    /// `None` if nothing was ever saved under that name.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the text whole or not at all.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;

    /// Moves a text to a name that nothing else has, and says where it is now.
    fn set_aside(&self, name: &str) -> io::Result<String>;

    /// Keeps other running games from saving until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}
