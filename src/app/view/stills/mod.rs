//! Pictures of a game that are painted with no graphics card: to share, or to teach a mode.

mod canvas;
mod caption;
mod easel;
mod studio;
mod thumbnail;

pub use canvas::{Canvas, Pixel};
pub use studio::Studio;
