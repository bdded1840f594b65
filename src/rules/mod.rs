//! What a game is: options, presets, levels and their validation, as plain data.

mod board;
pub mod catalogue;
mod cell;
pub mod daily;
mod identity;
mod layout;
mod level;
mod level_reader;
pub mod options;
mod presets;
mod resolve;
mod starts;
pub mod streams;
pub mod text;
mod values;

pub use board::{Board, Tile};
pub use cell::{Cell, Direction};
pub use level::{Level, LevelError, Start};
pub use presets::Preset;
pub use resolve::{Rules, RulesError, Setup, Skill, Steerer};
pub use values::{OptionError, Options, Value};
