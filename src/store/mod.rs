//! Saved data: files on the desktop, localStorage on the web.

mod document;
mod export;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod records;
mod saving;
mod worker;

use std::any::Any;
use std::io;

pub use document::save;
#[cfg(not(target_arch = "wasm32"))]
pub use document::{Document, load};
pub use export::Export;
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, downloads_folder, import_into, usual_storage};
#[cfg(target_arch = "wasm32")]
pub use local_storage::usual_storage;
pub use records::{Records, Run, Table};
pub use saving::{Remark, Saving, Store, plugin};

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
