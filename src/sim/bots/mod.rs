//! Bots are other programs that steer snakes. Each reads lines of JSON and answers with turns, as
//! `docs/bots.md` describes. Only the command line can name a bot.
//!
//! Start with `pool.rs`, which is all that the rest of the game uses.

mod bot;
mod command_words;
mod conversation;
mod error;
mod messages;
mod pool;
mod process;
#[cfg_attr(windows, path = "windows_job.rs")]
mod process_group;

pub use command_words::{Backslash, command_words};
pub use error::{BotError, BotFault, LateBot};
pub use pool::BotPool;
