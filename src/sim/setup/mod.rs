//! From what a player writes or chooses to `Rules` that are known to work.

pub mod catalogue;
pub mod daily;
mod draft;
mod free_start;
mod identity;
mod layout;
mod level_reader;
mod level_slips;
mod nsnake;
mod portals;
pub mod query;
mod refusal;
mod resolve;
pub mod share_code;
pub mod vocabulary;
mod warnings;

pub use draft::Draft;
pub use refusal::{OptionError, RulesError};
pub use resolve::step_time;
