//! Other programs that steer snakes, by lines of JSON. Only the command line can name one.

mod bot;
mod pool;
mod process;

pub use pool::BotPool;
