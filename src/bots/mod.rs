//! Other programs that steer snakes, by lines of JSON. Only the command line can name one.

mod bot;
mod process;
mod stable;
mod window;

pub use stable::Stable;
pub use window::plugin;
