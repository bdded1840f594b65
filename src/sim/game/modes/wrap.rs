//! `wrap`: a head that leaves by one edge comes back by the opposite one.
//!
//! That is part of the board's shape (see `Board::adjacent`), so this rule has no system.

use super::{ModeRefusal, OptionalRule};
use crate::sim::rules::Plot;
use crate::sim::rules::options::{OptionOf, switch};

pub const WRAP: OptionOf<bool> = switch("wrap");
pub const RULE: OptionalRule = OptionalRule {
    reshape: open_edges,
    suits_filler: true,
    suits_respawn: true,
    ..OptionalRule::new(&WRAP.0, |_| {}).pictured("mode-wrap")
};

pub(super) fn open_edges(plot: &mut Plot) -> Result<(), ModeRefusal> {
    plot.wrap = true;
    Ok(())
}
