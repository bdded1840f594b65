//! What a game is, as plain data: its board, level, preset and options.

mod board;
mod cell;
mod edition;
pub mod level;
pub mod options;
pub mod pasted;
mod plot;
mod presets;
mod resolved;
pub mod starts;
pub mod streams;
pub mod text;
mod tile;
mod values;

pub use board::Board;
pub use cell::{Cell, Direction, ring_round};
pub use edition::Edition;
pub use level::{Level, LevelSource, Start};
pub use plot::Plot;
pub use presets::Preset;
pub use resolved::{Rules, Setup, Skill, Steerer};
pub use tile::Tile;
pub use values::{OptionValue, Options};
