//! From what a player writes or chooses to `Rules` that are known to work.

mod arena;
pub mod catalogue;
pub mod daily;
mod draft;
mod easy_start;
mod free_start;
mod layout;
mod level_header;
mod level_map;
mod level_reader;
mod level_slips;
mod nsnake;
mod portals;
pub mod query;
mod refusal;
mod resolve;
pub mod share_code;
mod start_order;
pub mod vocabulary;
mod warnings;

pub use draft::Draft;
pub use easy_start::seed_with_apple_ahead;
pub use level_reader::{read_level, read_level_from, read_level_lines};
pub use level_slips::is_meant_as_level;
pub use refusal::{Impossibility, LevelError, LevelFault, OptionError, RulesError};
pub use resolve::{for_one_screen, resolve, step_time, with_built_in_level};
pub use vocabulary::parse_options;
pub use warnings::{LevelWarning, warnings};
