//! From what a player writes or chooses to `Rules` that are known to work.

pub mod catalogue;
pub mod daily;
mod identity;
mod layout;
mod level_reader;
mod portals;
mod refusal;
mod resolve;
pub mod vocabulary;

pub use refusal::{OptionError, RulesError};
